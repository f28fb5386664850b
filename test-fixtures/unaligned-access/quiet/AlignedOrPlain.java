import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import sun.misc.Unsafe;

class AlignedOrPlain {
    static final VarHandle IN_ARRAY = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    static final VarHandle IN_BUFFER = MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    static final VarHandle ELEMENT = MethodHandles.arrayElementVarHandle(byte[].class);
    final ByteBuffer page = ByteBuffer.allocateDirect(64);

    int plain(byte[] frame) {
        return (int) IN_ARRAY.get(frame, 3) + page.getInt(5);
    }

    void aligned(ByteBuffer shared, int at, int slot) {
        IN_BUFFER.setVolatile(shared, at, 1);
        IN_BUFFER.setVolatile(shared, 4 + slot * 8, 1);
        IN_BUFFER.setVolatile(shared, (at + 3) & ~3, 1);
        IN_BUFFER.setVolatile(page.slice(2, 16), 2, 1);
    }

    void singleByte(byte[] flags) {
        ELEMENT.setVolatile(flags, 1, (byte) 1);
    }

    long raw(Unsafe memory, long base, int slot) {
        return memory.getLong(base + 16 + slot * 8L) + memory.getInt(base + 4);
    }

    int afterTag(Unsafe memory, long cursor) {
        return memory.getByte(cursor++) == 0 ? 0 : memory.getInt(cursor);
    }
}

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

class Hashes {
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    interface Memory {
        void writeByte(long at, int value);

        void writeLong(long at, long value);
    }

    private static long word(byte[] data, int at) {
        return (long) LONG.get(data, at);
    }

    static long hash(byte[] data) {
        long hash = 0;
        int at = 0;
        for (; at + 4 <= data.length; at += 8) {
            hash = hash * 31 + word(data, at);
        }
        for (; at < data.length; at++) {
            hash = hash * 31 + data[at];
        }
        return hash;
    }

    static void fill(Memory memory, long size, long pattern) {
        long at = 0;
        for (long words = size >>> 3; words > 0; words--) {
            memory.writeLong(at, pattern);
            at += 8;
        }
        for (long left = size & 3; left > 0; left--) {
            memory.writeByte(at++, 0);
        }
    }
}

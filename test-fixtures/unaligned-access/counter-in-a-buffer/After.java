import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

class Counters {
    private static final VarHandle LONG = MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());
    private static final int HEADER = 16;
    private final ByteBuffer page = ByteBuffer.allocateDirect(4096);

    long bump(int counter) {
        int at = HEADER + (counter << 3);
        return (long) LONG.getAndAdd(page, at, 1L);
    }

    void reset() {
        for (int at = 0; at < 64; at += 8) {
            LONG.setRelease(page, at, 0L);
        }
    }

    void close() {
        publish(0);
        publish(24);
    }

    private void publish(int at) {
        LONG.setVolatile(page, at, -1L);
    }
}

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

class Hashes {
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static void store(byte[] data, int at, long word) {
        LONG.set(data, at, word);
    }

    private static int half(byte[] data, int at) {
        return (data[at] & 0xFF) | (data[at + 1] & 0xFF) << 8 | (data[at + 2] & 0xFF) << 16 | (data[at + 3] & 0xFF) << 24;
    }

    private static long word(byte[] data, int at) {
        return (long) LONG.get(data, at);
    }

    static long hash(byte[] data) {
        long hash = 0;
        int at = 0;
        for (; at + 8 <= data.length; at += 8) {
            hash = hash * 31 + word(data, at);
        }
        for (; at < data.length; at++) {
            hash = hash * 31 + data[at];
        }
        return hash;
    }

    static void fill(byte[] data, long pattern) {
        for (int at = 0; at + 8 <= data.length; at += 8) {
            store(data, at, pattern);
        }
    }

    static void unpack(byte[] data, int[] halves) {
        for (int i = 0; i < halves.length; i++) {
            halves[i] = half(data, i * 4);
        }
    }
}

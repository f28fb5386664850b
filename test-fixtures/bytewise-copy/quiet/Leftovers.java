import java.nio.ByteBuffer;

class Leftovers {
    static void afterWords(ByteBuffer from, ByteBuffer to) {
        while (from.remaining() >= Long.BYTES) to.putLong(from.getLong());
        while (from.hasRemaining()) to.put(from.get());
    }

    static void lastBytes(byte[] from, byte[] to, int size) {
        for (int i = size & ~7; i < size; i++) to[i] = from[i];
    }

    static void upToBoundary(byte[] from, byte[] to, int at) {
        for (; (at & 7) != 0; at++) to[at] = from[at];
    }

    static void onePixel(byte[] from, byte[] to, int at) {
        for (int i = 0; i < 3; i++) to[at + i] = from[i];
    }

    static void whenShort(byte[] from, int start, byte[] to, int size) {
        if (size < 16) {
            for (int i = 0; i < size; i++) to[i] = from[start + i];
        } else {
            System.arraycopy(from, start, to, 0, size);
        }
    }
}

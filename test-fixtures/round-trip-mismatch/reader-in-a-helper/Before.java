import java.nio.ByteBuffer;

class Sizes {
    static void putSize(ByteBuffer to, short size) {
        if (size < 0) {
            throw new IllegalArgumentException();
        } else if (size >= 0x80) {
            to.put((byte) (size >> 8 | 0x80));
        }
        to.put((byte) size);
    }

    static int getSize(ByteBuffer from) {
        int first = from.get();
        return first >= 0 ? first : rest(from, first);
    }

    private static int rest(ByteBuffer from, int first) {
        return (first & 0x7F) << 8 | from.get() & 0x7F;
    }
}

import java.nio.ByteBuffer;

class Tails {
    static void xor(ByteBuffer data, ByteBuffer pad, int size) {
        for (int at = 0; at <= size - 8; at += 8) {
            data.putLong(at, data.getLong(at) ^ pad.getLong(at));
        }
    }

    static void copy(ByteBuffer from, ByteBuffer to, int size) {
        for (int word = 0; word < size >> 3; word++) {
            to.putLong(word * 8, from.getLong(word * 8));
        }
        for (int at = 0; at < (size & 7); at++) {
            to.put(at, from.get(at));
        }
    }
}

import java.nio.ByteBuffer;

class Varints {
    static void putCount(ByteBuffer to, int count) {
        while ((count & ~0x7F) != 0) {
            to.put((byte) (count | 0x80));
            count >>>= 7;
        }
        to.put((byte) count);
    }

    static int getCount(ByteBuffer from) {
        int count = 0;
        for (int place = 0; ; place++) {
            byte next = from.get();
            count += (next & 0x7F) << 7 * place;
            if (next >= 0) {
                return count;
            }
        }
    }
}

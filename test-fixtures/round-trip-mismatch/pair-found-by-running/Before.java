import java.nio.ByteBuffer;

class Counts {
    static void append(ByteBuffer to, int count) {
        while ((count & ~0x7F) != 0) {
            to.put((byte) (count & 0x7F | 0x80));
            count >>>= 7;
        }
        to.put((byte) count);
    }

    static int nextTotal(ByteBuffer from) {
        int total = 0;
        for (int shift = 0; ; shift += 7) {
            int group = from.get();
            total |= (group & 0x3F) << shift;
            if (group >= 0) {
                return total;
            }
        }
    }
}

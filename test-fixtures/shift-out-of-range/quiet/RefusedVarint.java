import java.nio.ByteBuffer;

class RefusedVarint {
    static int read(ByteBuffer in) {
        int number = 0;
        int groups = 0;
        int next;
        do {
            next = in.get();
            number |= (next & 0x7F) << 7 * groups;
            groups++;
            if (groups > 5) {
                throw new IllegalStateException("too long");
            }
        } while (next < 0);
        return number;
    }
}

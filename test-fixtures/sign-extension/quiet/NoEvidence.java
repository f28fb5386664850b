import java.nio.ByteBuffer;

class NoEvidence {
    static long position(int line, int character) {
        return (long) line << 32 | character;
    }

    static int tagged(int number, byte kind) {
        return number << 8 | kind;
    }

    static long biased(byte[] noise) {
        long total = 0;
        for (byte each : noise) {
            total = total * 256 + each + 128;
        }
        return total;
    }

    static int tag(String name) {
        byte[] letters = name.getBytes();
        return letters[0] << 8 | letters[1];
    }

    static int folded(Number operand, int distance) {
        return operand.byteValue() >>> distance;
    }

    static byte[] room(ByteBuffer in) {
        return new byte[in.getShort()];
    }

    static boolean isBelow(byte[] first, byte[] second) {
        return (first[0] & 0xFFFF) < (second[0] & 0xFFFF);
    }

    static boolean repeatsSign(ByteBuffer in, byte before) {
        return before == in.get() >> 7;
    }
}

class Idle {
    private static final byte PLAIN = 0;
    private static final long PINNED = 1L << 62;

    static boolean isSet(byte level) {
        return (level & 0xFF) >= 0 && (level & 0xFF) != 0xFF;
    }

    static int signedAlready(byte sample) {
        int level = sample;
        return level > 127 ? level - 256 : level;
    }

    static int asserted(short value) {
        assert value <= 32767;
        return value;
    }

    static int padding(int pixels) {
        return -(pixels * 4 & 3) & 3;
    }

    static int idleEndCase(byte reply) {
        return switch (reply & 0xFF) {
            case -1 -> 0;
            case 0x90 -> 1;
            default -> 2;
        };
    }

    static boolean countBesideFlag(long freed) {
        return (freed & ~PINNED) > 0;
    }

    static byte noFlagsYet(boolean wide) {
        byte flags = 0;
        if (wide) {
            flags |= 4;
        }
        return (byte) (PLAIN | flags);
    }

    static int allOnes(int bits) {
        bits &= bits >> 2;
        bits &= bits >> 1;
        return bits;
    }

    static int neighbour(int level) {
        int cell = (level & 0xFF) >> 5;
        return cell == 8 ? cell - 1 : cell + 1;
    }
}

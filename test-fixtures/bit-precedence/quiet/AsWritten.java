class AsWritten {
    private static final int BITS = 11;
    private static final int FIELD = 0xF0;
    static final int HALF = 1 << BITS - 1;
    private static final int READ = 2;
    static final int MIXED = READ ^ 8;
    private final byte[] state = new byte[256];

    static int distances(int value, int used, int shift, int lane) {
        return (value << 32 - used) + (value << 8 + shift) + (value >> 8 + lane * 8) + (value << 3 + (lane & 3));
    }

    static int rotated(int value) {
        return value << 5 | value >>> 32 - 5;
    }

    static int next(int index, int mask) {
        return index + 1 & mask;
    }

    byte keystream(int j, int i) {
        j = j + state[i] & 0xFF;
        return state[j + state[i] & 0xFF];
    }

    static int unsigned(byte value) {
        return 256 + value & 0xFF;
    }

    static int masksInPlace(int rgb, byte bits, int n) {
        return (rgb & 0xFF << 8) + (bits & 0xFF << n) + (rgb & ~0 << n) + (rgb >> 4 & FIELD >> 4);
    }

    static int average(int a, int b) {
        return a + b >>> 1;
    }

    static int nested(byte[] b) {
        return (((b[0] & 0xFF) << 8) + (b[1] & 0xFF) << 8) + (b[2] & 0xFF);
    }

    static int opposite(int[] sides, int side) {
        return sides[2 ^ side];
    }
}

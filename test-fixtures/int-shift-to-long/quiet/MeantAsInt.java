class MeantAsInt {
    private static final int DIRTY = Integer.getInteger("dirty.bit", 3);
    private static final long[] STEPS = new long[256];

    static boolean isDirty(long state) {
        return (state & 1 << DIRTY) != 0;
    }

    static long ones(int width) {
        return width == 32 ? 0xFFFFFFFFL : (1 << width) - 1;
    }

    static String signedWord(byte[] bytes) {
        int word = (bytes[0] & 0xFF) << 24 | (bytes[1] & 0xFF) << 16;
        return Long.toString(word);
    }

    static long roundedDown(long limb) {
        int carry = (int) (limb >> 26);
        return limb - (carry << 26);
    }

    static long flags(byte kind, boolean last) {
        long word = (last ? 1 : 0) << 28;
        word |= kind << 26;
        return word;
    }

    static void fill() {
        for (int at = 0; at < 256; at++) {
            STEPS[at] = at << 24;
        }
    }

    static int step(int at) {
        return (int) STEPS[at];
    }
}

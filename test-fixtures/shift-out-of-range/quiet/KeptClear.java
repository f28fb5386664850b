class KeptClear {
    static void repeatKey(byte[] out, int key) {
        for (int at = 0; at < 32; at++) {
            out[at] = (byte) (key >>> 8 * at);
        }
    }

    static short topField(long word, int field) {
        return (short) (word << 16 * field >>> 112);
    }

    static int belowAnotherCount(int count, int left) {
        return count <= 32 && count < left ? (1 << count) - 1 : 0;
    }

    static int oneOfSeveralCases(int bits) {
        return bits < 57 ? 1 << bits : 0;
    }
}

class Trusted {
    private final int[] digits = new int[256];

    private final byte[] depths = new byte[30];

    void countDepths(int leaves) {
        for (int leaf = 0; leaf < leaves; leaf++) {
            depths[leaf] = (byte) (leaf / 2);
            digits[depths[leaf]]++;
        }
    }

    void markVowels() {
        for (byte vowel : "aeiou".getBytes()) {
            digits[vowel] = 1;
        }
    }

    int pair(byte[] text, int at) {
        while (digits[text[at] & 0xFF] < 0) {
            at++;
        }
        return digits[text[at]] << 6 | digits[text[at + 1]];
    }

    static void move(byte[] packed, int bits) {
        long old = (packed[2] & 0xFFL) | (packed[3] << 8);
        packed[1] = (byte) (old >>> 8);
        packed[2] = (byte) (old >>> bits);
    }
}

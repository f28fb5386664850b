class Bounded {
    private int attempts;

    int delay() {
        if (attempts > 8) {
            attempts = 0;
        }
        return Math.min(100 << attempts++, 10_000);
    }

    static int[] table(int bits) {
        return bits >= 0 && bits <= 32 ? new int[1 << bits] : null;
    }

    static int lowestBit(int word) {
        return word == 0 ? 0 : 1 << Integer.numberOfTrailingZeros(word);
    }
}

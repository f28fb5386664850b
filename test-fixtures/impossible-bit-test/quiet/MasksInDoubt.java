class MasksInDoubt {
    private static final int[] LETTERS = {0x50, 0x4B};

    static boolean smallTable(byte[] start, int at) {
        return start[at] == LETTERS[at];
    }

    static boolean unknownMask(int value, int mask) {
        return (value & mask) > 0;
    }

    static int valueMovesAndNotMask(int value, int lowest) {
        int hits = 0;
        for (; value != 0; value >>>= 1) {
            hits += (value & lowest) == 1 ? value : 0;
        }
        return hits;
    }

    static int counterWithNoBound(int subset, int[] weights) {
        int total = 0;
        for (int item = 0; item < weights.length; item++) {
            total += (subset & 1 << item) > 0 ? weights[item] : 0;
        }
        return total;
    }
}

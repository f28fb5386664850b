class LowestBit {
    private static final int[] LOWEST = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};

    private static int lowest(int value) {
        for (int skipped = 0; skipped < 32; skipped += 4) {
            if ((value >>> skipped & 0xF) != 0) {
                return skipped + LOWEST[value >>> skipped & 0xF];
            }
        }
        return -1;
    }

    static int rank(int hash) {
        return lowest(hash << 8);
    }
}

class Trie {
    private static final double LN_2 = Math.log(2);

    private static double log2(double value) {
        return Math.log(value) / LN_2;
    }

    static int height(int leaves) {
        return 32 - Integer.numberOfLeadingZeros(Math.max(leaves, 1) - 1);
    }

    static int bucket(long nanos) {
        return 63 - Long.numberOfLeadingZeros(Math.max(nanos, 1));
    }

    static int topBit(int mask) {
        if (mask <= 0) {
            throw new IllegalArgumentException("mask");
        }
        return 31 - Integer.numberOfLeadingZeros(mask);
    }
}

class Trie {
    private static final double LN_2 = Math.log(2);

    private static double log2(double value) {
        return Math.log(value) / LN_2;
    }

    static int height(int leaves) {
        return (int) Math.ceil(log2(leaves));
    }

    static int bucket(long nanos) {
        double exact = Math.log(nanos) / LN_2;
        return (int) exact;
    }

    static int topBit(int mask) {
        if (mask <= 0) {
            throw new IllegalArgumentException("mask");
        }
        return (int) (Math.log(mask) / LN_2);
    }
}

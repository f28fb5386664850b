class Samples {
    static long lowBits(long word, int count) {
        return word & ((1L << count) - 1);
    }

    static double asDouble(long word) {
        return Double.longBitsToDouble(lowBits(word, Long.SIZE));
    }
}

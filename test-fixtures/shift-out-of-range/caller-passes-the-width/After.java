class Samples {
    static long lowBits(long word, int count) {
        return word & (-1L >>> -count);
    }

    static double asDouble(long word) {
        return Double.longBitsToDouble(lowBits(word, Long.SIZE));
    }
}

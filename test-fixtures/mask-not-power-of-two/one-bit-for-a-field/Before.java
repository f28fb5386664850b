class Samples {
    static long sample(long word, int start, int size) {
        long keep = 1L << size;
        return word >>> start & keep;
    }
}

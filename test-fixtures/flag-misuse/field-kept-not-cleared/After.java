class Cells {
    static void put(long[] words, int at, int start, long value) {
        words[at] = words[at] & ~(7L << start) | value << start;
    }
}

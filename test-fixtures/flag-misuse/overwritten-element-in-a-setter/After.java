class Marks {
    private final long[] words = new long[16];

    void mark(int position) {
        words[position >>> 6] |= 1L << position;
    }
}

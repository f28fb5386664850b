class Visited {
    private final long[] words = new long[1024];

    void mark(int node) {
        words[node >>> 5] |= 1L << node;
    }
}

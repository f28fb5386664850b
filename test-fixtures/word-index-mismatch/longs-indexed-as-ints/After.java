class Visited {
    private final long[] words = new long[1024];

    void mark(int node) {
        words[node >>> 6] |= 1L << node;
    }
}

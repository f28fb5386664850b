class Seen {
    private final long[] words = new long[64];

    void add(int id) {
        words[id >>> 6] |= 1L << id;
    }

    boolean has(int id) {
        return Long.rotateRight(words[id / 64], id) % 2 != 0;
    }
}

class Shards {
    private static final int COUNT = 12;
    private static final int MASK = COUNT - 1;
    private final long[] totals = new long[COUNT];

    void add(int key, long amount) {
        totals[key & MASK] += amount;
    }
}

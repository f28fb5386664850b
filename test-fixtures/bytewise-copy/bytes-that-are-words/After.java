class Filters {
    static final int FILTER_WORDS = 6;

    static void merge(long[] into, long[] update, long[] chosen) {
        for (int i = 0; i < FILTER_WORDS; i++) {
            long kept = into[i] & ~chosen[i];
            into[i] = kept | (update[i] & chosen[i]);
        }
    }
}

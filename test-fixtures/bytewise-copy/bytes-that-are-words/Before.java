class Filters {
    static final int FILTER_BYTES = 48;

    static void merge(byte[] into, byte[] update, byte[] chosen) {
        for (int i = 0; i < FILTER_BYTES; i++) {
            int kept = into[i] & ~chosen[i];
            into[i] = (byte) (kept | (update[i] & chosen[i]));
        }
    }
}

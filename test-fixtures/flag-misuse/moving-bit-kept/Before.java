class Seats {
    final long[] taken = new long[4];

    void take(int seat) {
        taken[seat >>> 6] |= 1L << seat;
    }

    void release(int seat) {
        taken[seat >>> 6] &= 1L << seat;
    }
}

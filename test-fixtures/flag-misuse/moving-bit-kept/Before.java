class Seats {
    static void release(long[] taken, int seat) {
        taken[seat >>> 6] &= 1L << seat;
    }
}

class Seats {
    static void take(long[] taken, int[] seats) {
        for (int seat : seats) {
            taken[seat >>> 6] |= 1L << seat;
        }
    }
}

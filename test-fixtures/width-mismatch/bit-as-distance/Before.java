class Seats {
    static long withoutLast(long taken) {
        return taken ^ (1L << Long.highestOneBit(taken));
    }
}

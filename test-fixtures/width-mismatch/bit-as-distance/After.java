class Seats {
    static long withoutLast(long taken) {
        return taken ^ Long.highestOneBit(taken);
    }
}

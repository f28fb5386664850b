class Seats {
    static long reserve(long taken, int seat) {
        if (seat < 0 || seat >= Long.SIZE) {
            throw new IllegalArgumentException("seat " + seat);
        }
        long bit = 1 << seat;
        return taken | bit;
    }
}

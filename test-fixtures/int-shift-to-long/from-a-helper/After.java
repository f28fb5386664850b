class Seen {
    private static long bit(int position) {
        return 1L << position;
    }

    static long mark(long seen, int position) {
        return seen | bit(position);
    }
}

class Seen {
    private static int bit(int position) {
        return 1 << position;
    }

    static long mark(long seen, int position) {
        return seen | bit(position);
    }
}

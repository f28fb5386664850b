class Seats {
    private long taken;

    void take(int seat) {
        taken = 1L << seat;
    }

    void leave(int seat) {
        taken &= ~(1L << seat);
    }
}

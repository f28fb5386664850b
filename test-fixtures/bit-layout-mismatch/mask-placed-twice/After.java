class Control {
    private static final int READY_SHIFT = 3;
    private static final long READY = 1L << READY_SHIFT;

    static long withReady(long word, int flag) {
        return word & ~READY | READY * flag;
    }
}

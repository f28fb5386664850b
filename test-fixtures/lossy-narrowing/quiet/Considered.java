class Considered {
    private final long[] registers = new long[32];
    long rate;

    void moveWord(int to, int from) {
        registers[to] = (int) registers[from];
    }

    void measure(long bytes, long millis) {
        rate = (int) (bytes * 1000 / millis);
    }

    void clamp(long wanted, long left) {
        rate = (int) Math.min(wanted, left);
    }
}

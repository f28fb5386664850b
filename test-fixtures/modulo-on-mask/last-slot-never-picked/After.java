class Stripes {
    private final long[] counts = new long[16];

    void count(long thread) {
        counts[(int) (thread & (counts.length - 1))]++;
    }
}

class Stripes {
    private final long[] counts = new long[16];

    void count(long thread) {
        counts[Math.floorMod(thread, counts.length - 1)]++;
    }
}

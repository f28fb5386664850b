class Lamps {
    static int lit(long panel, long working) {
        long both = panel & working;
        return Long.bitCount(both);
    }
}

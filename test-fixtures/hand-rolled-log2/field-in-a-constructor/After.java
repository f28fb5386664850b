class Stripes {
    private int shift;
    private final long[] cells;

    Stripes(int threads) {
        if (threads < 1 || threads > 4096) {
            throw new IllegalArgumentException("threads");
        }
        this.shift = 32 - Integer.numberOfLeadingZeros(threads - 1);
        cells = new long[1 << shift];
    }

    static int cellsFor(int threads) {
        return new Stripes(threads).cells.length;
    }
}

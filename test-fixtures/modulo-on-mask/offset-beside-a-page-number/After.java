class Pages {
    private final int shift;
    private final long low;

    Pages(int shift) {
        this.shift = shift;
        low = (1L << shift) - 1;
    }

    long page(long address) {
        return address >>> shift;
    }

    long offset(long address) {
        return address & low;
    }
}

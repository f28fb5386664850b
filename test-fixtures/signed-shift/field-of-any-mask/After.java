class Slice {
    private final int mask;
    private final int start;

    Slice(int mask) {
        this.mask = mask;
        start = Integer.numberOfTrailingZeros(mask);
    }

    int of(int word) {
        return (word & mask) >>> start;
    }
}

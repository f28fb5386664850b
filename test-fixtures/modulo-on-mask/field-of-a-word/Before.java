class Exponent {
    private static final int WIDTH = 11;
    private static final int ALL_ONES = (1 << WIDTH) - 1;

    static int of(long bits) {
        return (int) (bits >>> 52) % ALL_ONES;
    }
}

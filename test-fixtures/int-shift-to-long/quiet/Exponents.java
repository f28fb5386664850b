public class Exponents {
    private final int precision;
    private final int order;
    private final int cells;
    private final int period;

    public Exponents(int precision, int order) {
        this.precision = precision;
        this.order = order;
        cells = (int) Math.pow(2, precision);
        period = 1 << order;
    }

    public long withTopCell(long word) {
        return word | (1 << (precision - 1));
    }

    public long withHalfPeriod(long word) {
        return word | (1 << (order - 1));
    }

    public static int rank(long hash, int indexBits) {
        return Long.numberOfLeadingZeros((hash << indexBits) | (1 << (indexBits - 1))) + 1;
    }
}

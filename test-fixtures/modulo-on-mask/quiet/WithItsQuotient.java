class WithItsQuotient {
    private static final int[] BITS = {1, 2, 4, 8, 16, 32, 64, 128};

    static boolean sevenDotsToAByte(byte[] row, int dot) {
        return (row[dot / 7] & BITS[dot % 7]) != 0;
    }

    static long dropFirstDigit(long number, long digitMask, StringBuilder out) {
        out.append(number / digitMask);
        return number % digitMask;
    }
}

class Packer {
    private static final int RADIX = 2;

    static int width(int value) {
        return value < 0 ? 0 : 32 - Integer.numberOfLeadingZeros(value);
    }

    static int[] widths(int[] values) {
        int[] counts = new int[32];
        for (int value : values) {
            int width = value < 0 ? 0 : 32 - Integer.numberOfLeadingZeros(value);
            counts[width]++;
        }
        return counts;
    }
}

class Packer {
    private static final int RADIX = 2;

    static int width(int value) {
        return 32 - Integer.numberOfLeadingZeros(Math.max(value, 0));
    }

    static int[] widths(int[] values) {
        int[] counts = new int[32];
        for (int value : values) {
            int width = 32 - Integer.numberOfLeadingZeros(Math.max(value, 0));
            counts[width]++;
        }
        return counts;
    }
}

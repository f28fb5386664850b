class Packer {
    private static final int RADIX = 2;

    static int width(int value) {
        for (int bits = 0; bits < 32; bits++) {
            if (1 << bits > value) {
                return bits;
            }
        }
        return 32;
    }

    static int[] widths(int[] values) {
        int[] counts = new int[32];
        for (int value : values) {
            int width = 0;
            while (value > 0) {
                value /= RADIX;
                width++;
            }
            counts[width]++;
        }
        return counts;
    }
}

class Checked {
    static byte at(byte[] page, long position) {
        if (position < 0 || position >= page.length) {
            throw new IllegalArgumentException("outside the page");
        }
        return page[(int) position];
    }

    static int exact(long count) {
        int small = (int) count;
        if (small != count || small > 1000) {
            throw new IllegalArgumentException("too many");
        }
        return small;
    }

    static long lowBytes(long[] words) {
        int sum = 0;
        for (long word : words) {
            sum += word & 0xFF;
        }
        return sum;
    }

    static void put(StringBuilder out, int value) {
        out.append((byte) value);
    }
}

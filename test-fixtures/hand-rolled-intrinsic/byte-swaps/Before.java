class Endian {
    static int swap(int word) {
        return word << 24 | (word & 0xFF00) << 8 | word >>> 8 & 0xFF00 | word >>> 24;
    }

    static short swap(short half) {
        return (short) (half << 8 | half >> 8 & 0xFF);
    }

    static long swap(long word) {
        long swapped = 0;
        for (int i = 0; i < Long.BYTES; i++) {
            swapped = swapped << 8 | word & 0xFF;
            word >>>= 8;
        }
        return swapped;
    }
}

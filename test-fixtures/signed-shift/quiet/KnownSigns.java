class KnownSigns {
    static int opaqueRed(int argb) {
        return argb >> 24 == -1 ? argb >> 16 & 0xFF : 0;
    }

    static long times(long[] rows, long vector) {
        long sum = 0;
        for (int row = 0; vector != 0; row++) {
            sum ^= (vector & 1) * rows[row];
            vector >>= 1;
        }
        return sum;
    }

    static int groups(int length) {
        int count = 1;
        while (length > 0x7F) {
            length >>>= 7;
            count++;
        }
        return count;
    }
}

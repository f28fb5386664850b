class Consistent {
    static int nibble(long[] words, int index) {
        return (int) (words[index >>> 4] >>> ((index & 15) << 2)) & 15;
    }

    static int octet(int[] words, int index) {
        return words[index / 4] >>> (24 - index % 4 * 8) & 0xFF;
    }

    static boolean pixel(byte[] row, int x) {
        return (row[x >> 3] & 0x80 >>> (x & 7)) != 0;
    }

    static void inLowHalves(long[] words, int bit) {
        words[bit >>> 5] |= 1L << (bit & 31);
    }

    static void summarise(long[] blocks, int bit) {
        blocks[bit >>> 12] |= 1L << (bit >>> 6);
    }

    static void firstColumns(byte[] rows, int cell) {
        int column = cell & 63;
        if (column < 8) {
            rows[cell >>> 6] |= (byte) (1 << column);
        }
    }

    static void topBitPicksTheWord(long[] words, long hash) {
        words[(int) (hash >>> 63)] |= 1L << (hash & 63);
    }
}

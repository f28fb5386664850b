class SmallBitmaps {
    static int pixel(int pixels, int at) {
        return pixels >> at & 1;
    }

    static byte pack(int[] bits, int count) {
        byte pixels = 0;
        for (int at = 0; at < count; at++) {
            int bit = bits[at] ^ pixel(pixels, count - at);
            pixels |= bit << (7 - at);
        }
        return pixels;
    }

    static int exits(byte[][] doors, int x, int y) {
        doors[x][y] |= 1;
        doors[x + 1][y] |= 2;
        return Integer.bitCount(doors[x][y]);
    }
}

class Regular {
    static int sevenBitGroups(byte[] b) {
        return (b[0] & 0x7F) << 21 | (b[1] & 0x7F) << 14 | (b[2] & 0x7F) << 7 | b[3] & 0x7F;
    }

    static int middleEndian(byte[] b) {
        return (b[1] & 0xFF) << 24 | (b[0] & 0xFF) << 16 | (b[3] & 0xFF) << 8 | b[2] & 0xFF;
    }

    static int fieldsOfManySizes(int kind, int x, int y, int z) {
        return kind << 28 | x << 16 | y << 8 | z;
    }

    static int tagOnTop(byte[] b) {
        return (b[0] & 0xF) << 28 | (b[1] & 0xFF) << 16 | (b[2] & 0xFF) << 8 | b[3] & 0xFF;
    }

    static int chosenChannels(int argb) {
        int alpha = argb >>> 24;
        int green = argb >> 8 & 0xFF;
        int blue = argb & 0xFF;
        return alpha * (green + blue);
    }

    static int grey(int alpha, int level) {
        return alpha << 24 | level << 16 | level << 8 | level;
    }

    static void bothOrders(byte[] out, int value) {
        out[0] = (byte) value;
        out[1] = (byte) (value >> 8);
        out[2] = (byte) (value >> 8);
        out[3] = (byte) value;
    }

    static int mixedIn(int state, int low, int depth, int size) {
        return state ^ (low | depth << 16 | size << 24);
    }

    static int narrowTop(int a, int b, int c, int d) {
        return (a & 0xFF) << 23 | (b & 0xFF) << 16 | (c & 0xFF) << 8 | d & 0xFF;
    }

    static boolean comparedTwice(int x) {
        return (x & 0xFF) > 1 && (x >> 8 & 0xFF) > 5 && (x >> 8 & 0xFF) < 70;
    }

    static void oneBitEach(byte[] out, int bits) {
        for (int at = 0; at < 8; at++) {
            out[at] = (byte) (bits >> at & 1);
        }
    }

    static int outerBytesSwapped(int x) {
        return (x & 0xFF) << 16 | x & 0xFF00 | (x & 0xFF0000) >>> 16;
    }
}

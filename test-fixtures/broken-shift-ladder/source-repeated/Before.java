class Words {
    static int at(byte[] b, int at) {
        return b[at] << 24 | (b[at + 1] & 0xFF) << 16 | (b[at + 1] & 0xFF) << 8 | b[at + 3] & 0xFF;
    }

    static int colour(int alpha, int red, int green, int blue) {
        return alpha << 24 | red << 16 | red << 8 | blue;
    }
}

class ShiftedAlpha {
    static int shade(int column, int pixel, int level, boolean opaque) {
        int alpha = opaque ? 0xFF << 24 : pixel & 0xFF000000;
        return alpha | (level << 16) | (level << 8) | level;
    }
}

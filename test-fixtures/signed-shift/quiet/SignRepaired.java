class SignRepaired {
    static int opacity(int pixel) {
        int alpha = (pixel & 0xFF000000) >> 24;
        if (alpha < 0) {
            alpha += 256;
        }
        return alpha;
    }
}

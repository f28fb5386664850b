class Pixel {
    static int alpha(int argb) {
        return (argb & 0xFF000000) >> 24;
    }
}

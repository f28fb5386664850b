class Colours {
    int withAlpha(int colour, int alpha) {
        return (colour & ~0xFF000000) | ((alpha & 0xFF) << 24);
    }
}

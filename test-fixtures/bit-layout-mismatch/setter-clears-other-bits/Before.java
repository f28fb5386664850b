class Colours {
    int withAlpha(int colour, int alpha) {
        return (colour & ~0xFF0000) | ((alpha & 0xFF) << 24);
    }
}

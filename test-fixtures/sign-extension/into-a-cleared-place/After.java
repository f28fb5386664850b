class Colour {
    static int withBlue(int argb, byte blue) {
        return argb & 0xFFFFFF00 | (blue & 0xFF);
    }
}

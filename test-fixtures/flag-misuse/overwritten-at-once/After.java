class Colour {
    static int pack(int red, int green, int blue) {
        int colour = (red & 0xFF) << 16;
        colour |= (green & 0xFF) << 8;
        colour |= blue & 0xFF;
        return colour;
    }
}

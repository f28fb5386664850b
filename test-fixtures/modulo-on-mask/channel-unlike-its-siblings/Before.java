class Pixel {
    static int brightness(int rgb) {
        int red = (rgb >> 16) & 0xFF;
        int green = (rgb >> 8) % 0xFF;
        return red + green;
    }
}

class Pixel {
    int green(int pixel) {
        return (pixel & 0x03E0) >> 5;
    }
}

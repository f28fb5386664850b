class Pixel {
    int green(int pixel) {
        return (pixel & 0x003E) >> 5;
    }
}

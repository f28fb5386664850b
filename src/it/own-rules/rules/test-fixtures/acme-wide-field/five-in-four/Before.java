class Header {
    long bits;

    void write(int flags) {
        putBits(flags >>> 27, 4);
    }

    private void putBits(int value, int width) {
        bits = bits << width | value;
    }
}

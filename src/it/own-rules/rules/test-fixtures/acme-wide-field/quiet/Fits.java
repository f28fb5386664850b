class Header {
    long bits;

    void write(int flags) {
        putBits(flags >>> 28, 4);
    }

    private void putBits(int value, int width) {
        bits = bits << width | value;
    }
}

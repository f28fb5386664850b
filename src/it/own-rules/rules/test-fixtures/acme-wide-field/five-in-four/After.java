class Header {
    long bits;

    void write(int flags) {
        putBits((flags >>> 27) & 0xF, 4);
    }

    private void putBits(int value, int width) {
        bits = bits << width | value;
    }
}

class Entry {
    private int bits;

    void setDepth(int depth) {
        bits &= ~0x3F00;
        bits |= (depth & 0x3F) << 8;
    }

    int depth() {
        return (bits >>> 8) & 0x3F;
    }
}

class Medium {
    static int of(short low, byte high) {
        return low & 0xFFFF | (high & 0xFF) << 16;
    }
}

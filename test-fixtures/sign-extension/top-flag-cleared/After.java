class Header {
    static int count(byte[] data) {
        int first = data[0] & 0xFF;
        return first < 0 ? first & ~0x80 : 0;
    }
}

class Header {
    static int tag(byte[] header) {
        return (header[0] & 0xFF) << 8 | (header[1] & 0xFF);
    }
}

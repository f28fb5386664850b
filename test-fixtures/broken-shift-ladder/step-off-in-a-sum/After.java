class Header {
    static int length(byte[] b) {
        return (b[0] & 0xFF) + ((b[1] & 0xFF) << 8) + ((b[2] & 0xFF) << 16) + ((b[3] & 0x7F) << 24);
    }
}

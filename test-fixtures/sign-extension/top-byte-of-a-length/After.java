class Frame {
    static byte[] room(byte[] header) {
        return new byte[(header[0] & 0xFF) << 8 | header[1] & 0xFF];
    }
}

class Frame {
    static byte[] room(byte[] header) {
        return new byte[header[0] << 8 | header[1] & 0xFF];
    }
}

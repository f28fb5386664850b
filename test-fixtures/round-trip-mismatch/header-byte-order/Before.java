class Header {
    private final byte[] raw = new byte[8];

    void setLength(int length) {
        raw[2] = (byte) (length >> 8);
        raw[3] = (byte) length;
    }

    int length() {
        return (raw[2] & 0xFF) | ((raw[3] & 0xFF) << 8);
    }
}

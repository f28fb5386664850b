class Serial {
    static long read(byte[] b) {
        long serial = b[0] & 0xFFL;
        serial |= (b[1] & 0xFFL) << 8;
        serial |= (b[2] & 0xFFL) << 16;
        serial |= (b[3] & 0xFFL) << 32;
        serial |= (b[4] & 0xFFL) << 32;
        serial |= (b[5] & 0xFFL) << 40;
        return serial;
    }
}

class Length {
    int length(byte[] head) {
        return ((head[0] & 0xFF) << 16) | ((head[1] & 0xF) << 8) | (head[2] & 0xFF);
    }
}

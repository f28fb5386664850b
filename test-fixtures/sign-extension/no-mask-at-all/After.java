class Magic {
    static int read(byte[] head) {
        return head[0] << 24 | (head[1] & 0xFF) << 16 | (head[2] & 0xFF) << 8 | (head[3] & 0xFF);
    }
}

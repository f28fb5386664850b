class Magic {
    static int read(byte[] head) {
        return head[0] << 24 | head[1] << 16 | head[2] << 8 | head[3];
    }
}

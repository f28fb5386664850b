class Tag {
    static int of(byte[] bytes) {
        return bytes[0] << 16
                | bytes[1] << 8
                | bytes[2];
    }
}

class Reader {
    static int read(byte[] bytes) {
        int value = 0;
        for (int i = 0; i < 4; i++) {
            value |= (bytes[i] & 0xFF) << (8 * i);
        }
        return value;
    }
}

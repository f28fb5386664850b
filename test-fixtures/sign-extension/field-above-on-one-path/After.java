class Sample {
    static int read(byte[] data, boolean isWide) {
        int word = 0;
        if (isWide) {
            word = (data[2] & 0xFF) << 16;
        }
        word |= (data[1] & 0xFF) << 8;
        return word | data[0] & 0xFF;
    }
}

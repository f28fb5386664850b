class Tail {
    static int read(byte[] data) {
        int word = data[0] & 0xFF;
        word |= data[1] << 8;
        word |= (data[2] & 0xFF) << 16;
        return word;
    }
}

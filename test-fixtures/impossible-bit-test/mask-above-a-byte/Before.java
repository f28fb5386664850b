class Nibbles {
    static int upper(byte[] packed, int at) {
        return (packed[at] & 0xFF00) >> 4;
    }
}

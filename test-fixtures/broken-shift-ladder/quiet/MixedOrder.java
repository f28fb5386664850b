class MixedOrder {
    static long upperHalfOfGuid(byte[] data) {
        long word = data[3] & 0xFF;
        word = word << 8 | data[2] & 0xFF;
        word = word << 8 | data[1] & 0xFF;
        word = word << 8 | data[0] & 0xFF;
        word = word << 8 | data[5] & 0xFF;
        word = word << 8 | data[4] & 0xFF;
        word = word << 8 | data[7] & 0xFF;
        word = word << 8 | data[6] & 0xFF;
        return word;
    }
}

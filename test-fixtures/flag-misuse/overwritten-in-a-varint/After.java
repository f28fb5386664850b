class Varint {
    static int read(byte[] bytes) {
        int value = bytes[0] & 0x7F;
        if (bytes[0] >= 0) {
            return value;
        }
        value |= (bytes[1] & 0x7F) << 7;
        if (bytes[1] >= 0) {
            return value;
        }
        value |= (bytes[2] & 0x7F) << 14;
        return value;
    }
}

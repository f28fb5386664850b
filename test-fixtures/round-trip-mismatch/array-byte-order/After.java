class Bytes {
    static void putMedium(byte[] to, int at, int value) {
        to[at] = (byte) (value >>> 16);
        to[at + 1] = (byte) (value >>> 8);
        to[at + 2] = (byte) value;
    }

    static int getMedium(byte[] from, int at) {
        return (from[at] & 0xFF) << 16 | (from[at + 1] & 0xFF) << 8 | (from[at + 2] & 0xFF);
    }
}

class Fields {
    static int highByte(byte high) {
        return (high & 0xFF) << 8;
    }

    static int green(int rgb) {
        return (rgb & 0xFF00) >> 8;
    }

    static int total(byte first, byte second) {
        return (first & 0xFF) + (second & 0xFF);
    }
}

class Header {
    static byte second(int word) {
        return (byte) ((word >>> 8) % 255);
    }
}

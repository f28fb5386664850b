class Units {
    static char next(byte[] text, char at) {
        int high = text[at++] << 8;
        return (char) (high | (text[at++] & 0xFF));
    }
}

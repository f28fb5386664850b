class TagCleared {
    static byte low(byte[] text, int at) {
        int third = text[at + 2] & 0xFF;
        int fourth = text[at + 3] & 0xFF;
        return (byte) ((third << 6) | (fourth & ~0x80));
    }
}

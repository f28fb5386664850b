class Accents {
    static boolean isAcute(byte[] text) {
        return ((char) text[0] & 0xFF) == 0xE9;
    }
}

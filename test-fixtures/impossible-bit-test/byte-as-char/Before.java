class Accents {
    static boolean isAcute(byte[] text) {
        return (char) text[0] == 0xE9;
    }
}

class CutBack {
    static void toAscii(byte[] text) {
        for (int at = 0; at < text.length; at++) {
            if (text[at] < 0) {
                text[at] = (byte) (text[at] + 128);
            }
        }
    }
}

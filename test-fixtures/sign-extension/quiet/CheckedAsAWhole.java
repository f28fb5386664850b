class CheckedAsAWhole {
    static boolean isPlain(byte[] text) {
        for (byte letter : text) {
            if (letter < 0) {
                return false;
            }
        }
        return true;
    }

    static int pair(byte[] text) {
        return isPlain(text) ? text[0] << 8 | text[1] : -1;
    }
}

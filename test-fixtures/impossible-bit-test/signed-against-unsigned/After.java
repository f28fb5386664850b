class Signature {
    private static final int FIRST = 0x89;
    private static final byte MARKER = (byte) 0xD8;

    static boolean isPicture(byte[] start) {
        return (start[0] & 0xFF) == FIRST;
    }

    static boolean isPhoto(byte second) {
        return (second & 0xFF) == (MARKER & 0xFF);
    }

    static boolean isForeign(byte letter) {
        int code = letter;
        return (code & 0xFF) > 127;
    }
}

class Shelves {
    private static final int[] SHELVES = new int[16];

    static int of(byte code) {
        byte shelf = (byte) ((code & 0xFF) >> 4);
        return SHELVES[shelf];
    }

    static char firstDigit(byte code) {
        return "0123456789abcdef".charAt((code & 0xFF) >> 4);
    }
}

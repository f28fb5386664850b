class Shelves {
    static int of(int[] shelves, byte code) {
        byte shelf = (byte) ((code & 0xFF) >> 4);
        return shelves[shelf];
    }
}

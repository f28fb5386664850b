class Shelves {
    static int of(int[] shelves, byte code) {
        byte shelf = (byte) (code >> 4);
        return shelves[shelf];
    }
}

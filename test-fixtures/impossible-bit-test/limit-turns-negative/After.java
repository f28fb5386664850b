class Field {
    static boolean overflows(int value, int width) {
        return width < 32 && value >= 1L << width;
    }
}

class Fields {
    static long lowest(long word, int width) {
        return word & ((1L << width) - 1);
    }
}

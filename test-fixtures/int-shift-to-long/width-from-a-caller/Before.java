class Fields {
    static long lowest(long word, int width) {
        return word & ((1 << width) - 1);
    }
}

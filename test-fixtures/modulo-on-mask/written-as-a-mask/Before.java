class Shade {
    static int of(int seed) {
        return seed % 0xFF;
    }
}

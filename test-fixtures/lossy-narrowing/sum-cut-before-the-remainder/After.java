class Stripes {
    static int within(long start, long offset, int stripe) {
        return (int) ((start + offset) % stripe);
    }
}

class Options {
    private int chosen;

    void add(int options) {
        chosen |= options;
    }

    void remove(int options) {
        chosen &= options;
    }
}

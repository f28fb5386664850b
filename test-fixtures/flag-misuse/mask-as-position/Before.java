class Option {
    private final int bit;

    Option(int bit) {
        this.bit = bit;
    }

    boolean isIn(int options) {
        return (options & (1 << bit)) != 0;
    }

    int with(int options, boolean on) {
        return on ? options | bit : options & ~bit;
    }
}

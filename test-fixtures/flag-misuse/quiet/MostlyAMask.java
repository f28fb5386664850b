class MostlyAMask {
    static final int SEALED = 4;

    int state;

    void seal() {
        state |= SEALED;
    }

    boolean isSealed() {
        return (state & SEALED) != 0;
    }

    void open() {
        state &= ~(1 << SEALED);
    }
}

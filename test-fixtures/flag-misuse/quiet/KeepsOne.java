class KeepsOne {
    static final int PINNED = 4;

    int state;

    void pin() {
        state |= PINNED;
    }

    void unpin() {
        state &= ~PINNED;
    }

    void reset() {
        state &= PINNED;
    }

    static int settle(int modes) {
        modes &= PINNED;
        if (modes == 0) {
            modes |= 2;
        }
        return modes;
    }
}

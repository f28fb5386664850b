class Door {
    static final int OPEN = 1 << 0;
    static final int LOCKED = 1 << 1;
    static final int JAMMED = 1 << 1;

    int state;

    boolean isOpen() {
        return (state & OPEN) != 0;
    }

    boolean isLocked() {
        return (state & LOCKED) != 0;
    }

    void jam() {
        state |= JAMMED;
    }
}

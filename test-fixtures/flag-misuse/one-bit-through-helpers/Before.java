class Cell {
    static final int DIRTY = 0x01;
    static final int HIDDEN = 0x02;
    static final int MERGED = 0x02;

    int state;

    boolean has(int flag) {
        return (state & flag) != 0;
    }

    void add(int flag) {
        state |= flag;
    }

    boolean needsPaint() {
        return has(DIRTY) && !has(HIDDEN);
    }

    void merge() {
        add(MERGED);
    }
}

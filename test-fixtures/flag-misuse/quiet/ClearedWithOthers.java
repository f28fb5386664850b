class ClearedWithOthers {
    static final int SORTED = 2;
    static final int DISTINCT = 4;

    int traits;

    void sort() {
        traits |= SORTED;
    }

    void append() {
        traits &= ~(SORTED | DISTINCT);
    }

    void roundAll() {
        traits &= SORTED;
    }
}

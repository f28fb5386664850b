class Aliases {
    static final int READ = 1;
    static final int WRITE = 2;
    static final int UPDATE = WRITE;

    int rights;

    boolean mayRead() {
        return (rights & READ) != 0;
    }

    boolean mayWrite() {
        return (rights & WRITE) != 0;
    }

    void allowUpdates() {
        rights |= UPDATE;
    }
}

class Options {
    static final int VERBOSE = 2;
    int options;

    boolean has(int option) {
        return (options & option) != 0;
    }

    boolean isVerbose() {
        return has(VERBOSE);
    }
}

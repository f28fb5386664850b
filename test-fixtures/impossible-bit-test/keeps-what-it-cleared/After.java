class Options {
    static int without(int options, int mask) {
        return options & ~mask;
    }
}

class NamedDifference {
    static final int PLAIN = 1;
    static final int STANDALONE = 0x8001;

    static int baseOf(int style) {
        return style & ~(STANDALONE - PLAIN);
    }
}

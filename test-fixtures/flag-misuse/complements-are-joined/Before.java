class Text {
    static final int BOLD = 1;
    static final int SLANTED = 2;

    static int plain(int style) {
        return style & (~BOLD | ~SLANTED);
    }
}

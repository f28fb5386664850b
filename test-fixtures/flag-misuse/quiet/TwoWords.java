class TwoWords {
    static final int BOLD = 1;
    static final int WIDE = 2;
    static final int MUTED = 2;
    static final int BLOCK_SIZE = 2;

    int style;
    int sound;

    private static boolean has(int word, int flag) {
        return (word & flag) != 0;
    }

    int size() {
        return has(style, BOLD) || has(style, WIDE) || has(sound, MUTED) ? BLOCK_SIZE : 0;
    }
}

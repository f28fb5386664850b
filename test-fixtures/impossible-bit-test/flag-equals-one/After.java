class Frame {
    private static final int COMPRESSED = 0x40;

    static boolean isCompressed(int header) {
        return (header & COMPRESSED) != 0;
    }

    static boolean isLit(int row, int column) {
        return (row & (1 << (column & 7))) != 0;
    }

    static boolean isPlain(int header) {
        return (header & COMPRESSED) == 0;
    }
}

class Frame {
    private static final int COMPRESSED = 0x40;

    static boolean isCompressed(int header) {
        return (header & COMPRESSED) == 1;
    }

    static boolean isLit(int row, int column) {
        return (row & (1 << (column & 7))) == 1;
    }

    static boolean isPlain(int header) {
        return (header | COMPRESSED) == 0;
    }
}

class NoFields {
    static int rights(int own, int inherited) {
        return (own & 0x30) | (inherited & 0x20);
    }

    static void mark(char[] cells, int style) {
        cells[0] |= (char) style;
    }
}

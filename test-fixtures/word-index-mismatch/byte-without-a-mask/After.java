class Row {
    static void set(byte[] row, int column) {
        row[column >> 3] |= (byte) (1 << (column & 7));
    }
}

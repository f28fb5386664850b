class Bitmap {
    static boolean isSet(byte[] row, int column) {
        return (row[column / 8] >> column % 7 & 1) != 0;
    }
}

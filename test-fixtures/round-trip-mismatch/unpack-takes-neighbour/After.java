class Cells {
    static int pack(int row, int column) {
        return (row << 10) | column;
    }

    static int row(int cell) {
        return cell >>> 10;
    }

    static int column(int cell) {
        return cell & 0x3FF;
    }
}

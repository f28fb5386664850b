class TopBitUnused {
    private int lastRow = -1;

    void addRow() {
        lastRow++;
    }

    void writeRows(StringBuilder out) {
        for (int bit = 31; bit >= 0; bit--) {
            out.append(((lastRow + 1) & 1 << bit) > 0 ? '1' : '0');
        }
    }

    static void writeCode(int code, StringBuilder out) {
        int length = lengthOf(code);
        for (int bit = 0; bit < length; bit++) {
            out.append((code & 1 << bit) > 0 ? '1' : '0');
        }
    }

    private static int lengthOf(int code) {
        int length = 32;
        while (length > 1 && (code & 1 << length - 1) == 0) {
            length--;
        }
        return length;
    }
}

class Dump {
    static int rows(int length) {
        return length / 16 + (length % 15 == 0 ? 0 : 1);
    }

    static int inLastRow(int offset, int length) {
        return offset + (length & 15);
    }
}

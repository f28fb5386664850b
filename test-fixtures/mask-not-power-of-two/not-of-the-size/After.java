class Blocks {
    static int roundUp(int length, int block) {
        return (length + block - 1) & ~(block - 1);
    }

    static int toWords(int length) {
        return (length + 7) & ~7;
    }
}

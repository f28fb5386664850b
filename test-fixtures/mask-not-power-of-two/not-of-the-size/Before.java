class Blocks {
    static int roundUp(int length, int block) {
        return (length + block - 1) & ~block;
    }

    static int toWords(int length) {
        return (length + 7) & ~8;
    }
}

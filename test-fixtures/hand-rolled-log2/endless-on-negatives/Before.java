class Varint {
    static int width(long delta) {
        int width = 0;
        while (delta != 0) {
            delta >>= 1;
            width++;
        }
        return width;
    }

    static int depth(int node) {
        return node == 0 ? 0 : 1 + depth(node >> 1);
    }
}

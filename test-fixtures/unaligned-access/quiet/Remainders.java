class Remainders {
    static int even(int size) {
        return size + (size & 1);
    }

    static int negated(int size) {
        return size + (-size & 7);
    }

    static int putRight(int size) {
        int padding = size & 7;
        if (padding != 0) {
            padding = 8 - padding;
        }
        return size + padding;
    }

    static int halfWay(int size) {
        int over = size & 3;
        return over == 2 ? size + over : size;
    }

    static int backTogether(int size) {
        int rest = size & 3;
        size -= rest;
        return size + rest;
    }

    static int mix(int hash) {
        hash ^= hash >>> 7;
        return hash + (hash & 15);
    }

    static void skipPadding(java.io.DataInput in, int size, int remaining) throws java.io.IOException {
        in.skipBytes((8 - size) & 7);
        in.skipBytes(remaining & 7);
    }

    static void lastBlock(byte[] block, int size) {
        padding(block, size % 8);
    }

    private static void padding(byte[] block, int used) {
        block[used] = 1;
    }

    static int staggered(int[] table, int row) {
        return table[row + (row & 3)];
    }

    static void indent(StringBuilder line, int depth) {
        for (int i = 0; i < depth % 8; i++) line.append(' ');
    }
}

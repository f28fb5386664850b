class NotJoined {
    static int capacity(int[] loads) {
        int capacity = 0;
        for (int order = 0; order < 20; order++) {
            if (loads[order] >= 1 << order) {
                capacity = 1 << order;
            }
        }
        return capacity;
    }

    static int slot(int row, int column) {
        int slot = row & 0x3F;
        slot = (column & 0x3F) << 2;
        return slot;
    }
}

class Keys {
    static long of(int row, int column) {
        return (long) row << 32 | column & 0xFFFFFFFFL;
    }

    static int cell(int x, int y, int z, int bits) {
        return (y << bits | z) << bits | x;
    }
}

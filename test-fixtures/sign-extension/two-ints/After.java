class Grid {
    static long key(int x, int y) {
        return (long) x << 32 | (y & 0xFFFFFFFFL);
    }
}

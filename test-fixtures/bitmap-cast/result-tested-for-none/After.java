class Pool {
    static int firstFree(long free) {
        int place = Long.numberOfTrailingZeros(free & ~1L);
        return place == 64 ? -1 : place;
    }
}

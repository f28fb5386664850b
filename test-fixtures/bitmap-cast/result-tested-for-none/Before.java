class Pool {
    static int firstFree(long free) {
        int place = Integer.numberOfTrailingZeros((int) (free & ~1L));
        return place == 32 ? -1 : place;
    }
}

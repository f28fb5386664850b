class Slots {
    static long first(long free) {
        int lower = (int) free;
        return lower != 0 ? Integer.lowestOneBit(lower) & 0xFFFFFFFFL : Long.lowestOneBit(free >>> 32) << 32;
    }
}

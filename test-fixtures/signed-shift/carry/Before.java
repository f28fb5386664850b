class Wide {
    static long upperAfterDoubling(long upper, long lower) {
        long carry = lower >> 63;
        return upper << 1 | carry;
    }
}

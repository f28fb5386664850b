class NothingLost {
    static int bothHalves(long word) {
        return Integer.bitCount((int) word) + Integer.bitCount((int) (word >>> 32));
    }

    static int masked(long word) {
        return Integer.bitCount((int) (word & 0xFFFF));
    }

    static int lowest(int word) {
        return Long.numberOfTrailingZeros(word);
    }

    static int roundedSize(long size) {
        return Integer.highestOneBit((int) size);
    }

    static boolean isDirty(int flags) {
        return (flags & 4) != 0;
    }

    static boolean fixedFlag(long flags, byte narrow) {
        return isDirty((int) flags) && isDirty(narrow);
    }
}

class Magnitude {
    static boolean needsLong(long value) {
        long top = value >>> 31;
        return top != 0 && top != 0x1FFFFFFFFL;
    }
}

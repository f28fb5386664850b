class PlainInts {
    static boolean overlaps(long first, long second) {
        return Long.bitCount(first) > Long.bitCount(second);
    }

    static boolean of(int first, int second) {
        return overlaps(first, second);
    }
}

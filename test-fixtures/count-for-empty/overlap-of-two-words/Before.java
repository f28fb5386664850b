class Overlap {
    static boolean meets(long first, long second) {
        return Long.bitCount(first & second) > 0;
    }
}

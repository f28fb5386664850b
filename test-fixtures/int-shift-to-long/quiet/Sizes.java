class Sizes {
    static long scaled(int order) {
        int entries = 1 << order;
        return entries * 6L;
    }

    int level(int code) {
        return code & 7;
    }

    long weight(int code) {
        return 1 << level(code);
    }

    static long restOfAByte(int level, int precision) {
        return level << 8 - precision;
    }

    static long alsoAllocated(int order) {
        byte[] table = new byte[1 << order];
        return Math.max(table[0] * 1L, 1 << order);
    }

    static int cutAgain(int order, long left) {
        return (int) Math.min(1 << order, left);
    }
}

class IntMeant {
    static boolean overflows(int value, int distance) {
        return (long) value << distance != (long) (value << distance);
    }

    static boolean fitsAnInt(long value) {
        return value >= 1 << 31 && value <= Integer.MAX_VALUE;
    }

    static long leaves(long trees, int depth) {
        return trees * (1 << depth);
    }
}

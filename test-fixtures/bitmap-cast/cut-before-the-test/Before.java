class Rights {
    static boolean overlap(long granted, long wanted) {
        return (int) (granted & wanted) != 0;
    }

    static boolean has(long granted, int right) {
        return ((int) granted & 1L << right) != 0;
    }
}

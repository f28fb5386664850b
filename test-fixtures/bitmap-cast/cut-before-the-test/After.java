class Rights {
    static boolean overlap(long granted, long wanted) {
        return (granted & wanted) != 0;
    }

    static boolean has(long granted, int right) {
        return (granted & 1L << right) != 0;
    }
}

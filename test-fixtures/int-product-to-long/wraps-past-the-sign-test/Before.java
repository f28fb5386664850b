class Budget {
    static int of(int wanted) {
        int bytes = Math.min(Math.max(wanted, 0), 1 << 29) * 24;
        return bytes < 0 ? Integer.MAX_VALUE : bytes;
    }
}

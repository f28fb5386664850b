class Budget {
    static int of(int wanted) {
        return (int) Math.min(Math.max(wanted, 0) * 24L, Integer.MAX_VALUE);
    }
}

class SmallByCustom {
    private long open;

    void opened() {
        open++;
    }

    void closed() {
        open--;
    }

    static long allOpen(SmallByCustom[] pools) {
        int all = 0;
        for (SmallByCustom pool : pools) {
            all += pool.open;
        }
        return all;
    }

    static String describe(long precision) {
        return Long.toString((int) precision);
    }

    static int took(long start) {
        return (int) (System.nanoTime() - start) / 1000;
    }

    static int batch(long produced, long consumed, int limit) {
        return Math.min((int) (produced - consumed), limit);
    }
}

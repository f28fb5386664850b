class Timeouts {
    static long millis(int seconds) {
        return Math.max(0, seconds * 1000L);
    }
}

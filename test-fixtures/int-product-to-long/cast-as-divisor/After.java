class Periods {
    static long count(long millis, int seconds) {
        return millis / (seconds * 1000L);
    }
}

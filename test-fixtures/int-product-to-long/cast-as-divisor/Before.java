class Periods {
    static long count(long millis, int seconds) {
        return millis / (long) (seconds * 1000);
    }
}

class Deadlines {
    static long millis(int seconds, int workers) {
        return (long) Math.ceil(seconds * 1000L / workers);
    }
}

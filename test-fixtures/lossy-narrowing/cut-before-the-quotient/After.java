class Clock {
    static int seconds(long millis) {
        return (int) (millis / 1000);
    }
}

class Clip {
    static long millis(int seconds) {
        return (long) (seconds * 1000);
    }
}

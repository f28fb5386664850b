class Clip {
    static long millis(int seconds) {
        return seconds * 1000L;
    }
}

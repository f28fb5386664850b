class Retries {
    private int failures;

    void fail() {
        failures++;
    }

    int delay() {
        return Math.min(100 << failures, 60_000);
    }
}

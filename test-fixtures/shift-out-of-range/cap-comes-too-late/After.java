class Retries {
    private int failures;

    void fail() {
        failures++;
    }

    int delay() {
        return Math.min(100 << Math.min(failures, 10), 60_000);
    }
}

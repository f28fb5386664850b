class Deadlines {
    private static int millisPerTask = 20_000;

    static long millis(int tasks) {
        return (long) tasks * millisPerTask;
    }
}

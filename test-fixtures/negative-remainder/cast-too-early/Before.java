class Clock {
    static int second(long ticks) {
        return (int) Math.abs(ticks) % 60;
    }

    private static String colour(String[] colours) {
        return colours[(int) System.nanoTime() % colours.length];
    }
}

class Wheel {
    private static final int SPOKES = 64;

    static int spoke(long tick) {
        return (int) ((tick - 1) & (SPOKES - 1));
    }
}

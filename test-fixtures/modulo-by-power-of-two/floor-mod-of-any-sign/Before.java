class Wheel {
    private static final int SPOKES = 64;

    static int spoke(long tick) {
        return Math.floorMod(tick - 1, SPOKES);
    }
}

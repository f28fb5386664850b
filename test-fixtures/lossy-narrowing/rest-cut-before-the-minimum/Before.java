class Skips {
    static int step(long wanted, int room) {
        return Math.min(room, (int) wanted);
    }
}

class Skips {
    static int step(long wanted, int room) {
        return (int) Math.min(room, wanted);
    }
}

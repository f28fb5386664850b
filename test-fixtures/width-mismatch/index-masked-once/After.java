class Wheel {
    private final int[] spokes = new int[64];

    int swap(int now, int delay, int task) {
        int due = now + delay;
        int old = spokes[due & 63];
        spokes[due & 63] = task;
        return old;
    }
}

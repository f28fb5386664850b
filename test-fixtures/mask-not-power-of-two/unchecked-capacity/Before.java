class Window {
    private final long[] samples;
    private final int mask;

    public Window(int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("capacity");
        }
        samples = new long[capacity];
        mask = capacity - 1;
    }

    long at(int tick) {
        return samples[tick & mask];
    }
}

class Cache {
    private final int[] slots = {3, 1, 4, 1, 5, 9, 2, 6};

    int at(int hash) {
        return slots[(hash >>> 1) % slots.length];
    }
}

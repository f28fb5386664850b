class Ring {
    private final int indexMask;
    private int consumer;
    private int producer;

    Ring(int log2Slots) {
        indexMask = (1 << log2Slots) - 1;
    }

    boolean isFull() {
        return consumer == ((producer + 1) & indexMask);
    }

    int size() {
        return (producer - consumer) & indexMask;
    }
}

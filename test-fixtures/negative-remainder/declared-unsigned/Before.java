class Ring {
    @interface Unsigned {}

    static int at(int[] slots, @Unsigned int sequence) {
        return slots[sequence % slots.length];
    }
}

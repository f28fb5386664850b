class Frames {
    private static final int MAX_SEQUENCE = 4095;

    static int after(int sequence) {
        return (sequence + 1) & MAX_SEQUENCE;
    }
}

class Cursor {
    private static final int STEPS = 16;
    private int step;

    int advance() {
        step = (step + 1) & (STEPS - 1);
        return step;
    }
}

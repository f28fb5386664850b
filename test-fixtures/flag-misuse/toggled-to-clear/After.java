class Lamp {
    static final int LIT = 4;
    private int state;

    void setLit(boolean on) {
        if (on) {
            state |= LIT;
        } else {
            state &= ~LIT;
        }
    }
}

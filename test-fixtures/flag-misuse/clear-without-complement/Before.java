class Lamp {
    static final int LIT = 0x04;

    int state;

    void light(boolean on) {
        if (on) {
            state |= LIT;
        } else {
            state &= LIT;
        }
    }
}

class Door {
    static final int LOCKED = 2;

    static int unlocked(int state) {
        state &= ~LOCKED;
        return state;
    }
}

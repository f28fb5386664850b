class Register {
    private int state;

    void setMode(int mode) {
        state = (state & ~0xF0) | ((mode & 0xF) << 4);
    }

    int mode() {
        return (state >> 4) & 0xF;
    }
}

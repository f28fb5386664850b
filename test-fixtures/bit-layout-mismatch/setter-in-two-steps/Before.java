class Register {
    int state;

    void setMode(int mode) {
        state &= ~0x30;
        state |= (mode & 0x3) << 5;
    }
}

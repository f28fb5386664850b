class OtherClearings {
    static final int LIT = 4;
    static final int KNOWN = 0xFF;
    static final int ODD = 0xF0F;
    private int state;

    void setLit(boolean on) {
        if (on) {
            state |= LIT;
        } else if ((state & LIT) != 0) {
            state ^= LIT;
        }
    }

    void allow(int flags) {
        state |= flags;
    }

    void retain(int flags) {
        state &= flags;
    }

    void dropKnownAndOdd() {
        state &= ~KNOWN | ~ODD;
    }

    static int signed(int field) {
        if ((field & 0x40) != 0) {
            field |= ~0x7F;
        }
        return field;
    }

    static int tagged(int payload, Thread.State kind) {
        return payload << 3 | kind.ordinal();
    }
}

class Cell {
    private static final int LOCKED = 0x100;
    private short style;

    void lock() {
        style |= LOCKED;
    }

    boolean isLocked() {
        return (style & LOCKED) != 0;
    }

    static char joined(byte high, byte low) {
        return (char) ((high & 0xFF) << 8 | low & 0xFF);
    }
}

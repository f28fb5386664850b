class Slot {
    private int word;

    void setWidth(int width) {
        if (width < 1 || width > 63) {
            throw new IllegalArgumentException();
        }
        word = (word & ~0x3F) | (width & 0x3F);
    }

    int width() {
        return word & 0x3F;
    }
}

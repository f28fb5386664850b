class Pad {
    boolean up;
    boolean down;
    boolean left;
    boolean right;

    void decode(int keys) {
        up = (keys & 0x80) != 0;
        down = (keys & 0x40) != 0;
        left = (keys & 0x40) != 0;
        right = (keys & 0x10) != 0;
    }
}

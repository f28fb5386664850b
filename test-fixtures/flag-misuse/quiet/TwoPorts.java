class TwoPorts {
    static final int LAMP = 8;
    static final int SELECT = 1;
    static final int POWER = 8;

    static void write(int port, int data, boolean[] lines) {
        if (port == 1) {
            lines[0] = (data & LAMP) != 0;
        }
        if (port == 2) {
            lines[1] = (data & SELECT) != 0;
        }
        if (port == 3) {
            lines[2] = (data & POWER) != 0;
        }
    }
}

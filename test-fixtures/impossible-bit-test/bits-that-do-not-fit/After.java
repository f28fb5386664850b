import java.io.ByteArrayOutputStream;

class Cell {
    private static final int LOCKED = 0x100;
    private short style;

    void lock() {
        style |= LOCKED;
    }

    boolean isLocked() {
        return (style & LOCKED) != 0;
    }

    void border(boolean[] sides) {
        for (int side = 0; side < 12; side++) {
            if (sides[side]) {
                style |= 1 << side;
            }
        }
    }

    static void saveWidth(ByteArrayOutputStream out, int width) {
        out.write(width >> 8);
        out.write(width);
    }
}

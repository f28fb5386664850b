import java.io.DataInput;
import java.io.IOException;

class Habits {
    private static final int RESET = 256;
    private int line;

    static int lowBitOfACode() {
        return RESET & 1;
    }

    static int header() {
        int kind = 8;
        return (kind & 1) << 7;
    }

    static int cutToSize() {
        int operand = 0;
        operand &= 0xFF;
        return operand;
    }

    static boolean skip(DataInput in) throws IOException {
        return in.readUnsignedByte() != -1;
    }

    public void select(int chosen) {
        line = chosen;
    }

    boolean isRaised(int lines) {
        return (lines & 1 << line) > 0;
    }
}

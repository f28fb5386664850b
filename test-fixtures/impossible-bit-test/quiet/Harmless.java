import java.io.ByteArrayOutputStream;

class Harmless {
    static final int NONE = 0;
    static final int READ = 1;
    static final int WRITE = 2;
    static final int EDITION = READ;

    static boolean zeroSetting(int features) {
        return (features & NONE) == 0;
    }

    static boolean settingUnderTest() {
        return (EDITION & WRITE) != 0;
    }

    static boolean decidedByBranch(int x) {
        return (x & 1) != 0 && (x & 1) == 1;
    }

    static boolean negativeHandled(byte b) {
        return b < 0 || b > 127;
    }

    static boolean printable(byte b) {
        return b >= 0x20 && b <= 0x7F;
    }

    static boolean needlessCheck(byte b) {
        int length = b & 0xFF;
        return length < 0 || (length & ~0xFF) != 0;
    }

    static void widerThanItIs(ByteArrayOutputStream out, char c) {
        out.write(c >>> 24);
        out.write(c >>> 16 & 0xFF);
        out.write(c >>> 8);
        out.write(c);
    }

    static boolean signedTopField(long control) {
        return (control & 0xFFL << 56) > 0;
    }

    static boolean positiveMasks(int x, byte b, int n) {
        return (x & 0x40) > 0 || (x & 1 << (n & 15)) > 0 || (b & 1 << n) > 0;
    }

    static boolean bitBroughtDown(int x, int n) {
        return (x >> n & 1) == 1;
    }

    static long pawnMoves(long pawns, long empty) {
        return pawns << 8 & empty;
    }

    static byte lowByteOfConstant() {
        return (byte) (0x100 & 0xFF);
    }
}

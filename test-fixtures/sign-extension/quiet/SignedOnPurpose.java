import java.nio.ByteBuffer;

class SignedOnPurpose {
    private static final byte TEXT = (byte) (1 << 5);
    private static final byte LIST = (byte) (4 << 5);
    private static final int[] PAIRS = new int[128];
    private short accumulator;

    static int kindOf(ByteBuffer in) {
        switch (in.get() >>> 5) {
            case TEXT >>> 5:
                return 1;
            case LIST >>> 5:
                return 2;
            default:
                return 0;
        }
    }

    static String nameOf(byte marker, String[] names) {
        int index = (marker >>> 2) - 1;
        return index < 0 || index >= names.length ? "" : names[index];
    }

    static long nameHash(byte[] name) {
        return (name[1] << 8) + (name[0] & 0xFFL);
    }

    static boolean isAscii(byte[] text) {
        return ((text[0] << 24 | text[1] << 16 | text[2] << 8 | text[3]) & 0x80808080) == 0;
    }

    static long digits(int high, int low) {
        return (long) PAIRS[high & 0x7F] << 32 | PAIRS[low & 0x7F];
    }

    static int instruction(int template, byte register) {
        return template & 0xFFE00000 | register << 11;
    }

    static boolean fitsByte(byte[] data) {
        int first = data[0];
        return (first & 0xFF) == first;
    }

    void load(int value) {
        accumulator = (short) (value & 0xFF);
    }

    void swap(int value) {
        accumulator = (short) (value << 8);
    }

    int carry() {
        return accumulator >>> 7;
    }
}

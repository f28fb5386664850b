import java.util.Arrays;

class Harmless {
    private static final byte[] DIGITS = new byte[128];

    static {
        Arrays.fill(DIGITS, (byte) -1);
        for (int digit = 0; digit < 10; digit++) {
            DIGITS['0' + digit] = (byte) digit;
        }
    }

    static int signedSample(byte[] sound) {
        return sound[1] << 8 | sound[0] & 0xFF;
    }

    static int cutLater(byte[] bytes) {
        return (bytes[0] << 8 | bytes[1]) & 0xFF;
    }

    static int lookedUp(char first, char second) {
        return DIGITS[first] << 8 | DIGITS[second];
    }

    static int guarded(int high, byte low) {
        return low < 0 ? -1 : high << 8 | low;
    }

    static int highNibble(byte packed) {
        return packed >>> 4 & 0xF;
    }

    static long sortKey(int weight, int index) {
        return (long) weight << 32 | index;
    }

    static long mixed(int a, int b) {
        return (long) a << 32 ^ b;
    }

    static long roundedDown(long address) {
        return address & 0xFFFFFFF8;
    }

    static int cutAnyway(long both) {
        return (int) (both & 0xFFFFFFFF);
    }

    static int hash(byte[] bytes) {
        int hash = 0;
        for (byte next : bytes) {
            hash = (hash << 5) + hash + next;
        }
        return hash;
    }
}

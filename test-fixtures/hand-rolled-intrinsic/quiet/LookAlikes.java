class LookAlikes {
    static int rotateAByte(int octet) {
        return (octet << 3 | octet >>> 5) & 0xFF;
    }

    static long funnel(long high, long low, int by) {
        return high << by | low >>> (64 - by);
    }

    static int oddPartAndTwos(int number, int[] twos) {
        int count = 0;
        while (number != 0 && (number & 1) == 0) {
            number >>= 1;
            count++;
        }
        twos[0] = count;
        return number;
    }

    static int grown(int capacity, int needed) {
        while (capacity > 0 && capacity < needed) {
            capacity <<= 1;
        }
        return capacity;
    }

    static int bytes(short wanted) {
        int bytes = 16;
        while (bytes < wanted) {
            bytes <<= 1;
        }
        return bytes;
    }

    static int onesOfAPositive(int word) {
        int ones = 0;
        while (word > 0) {
            ones += word & 1;
            word >>>= 1;
        }
        return ones;
    }

    static int swapWithinHalves(int word) {
        return (word & 0x00FF00FF) << 8 | word >>> 8 & 0x00FF00FF;
    }

    static int parity(int word) {
        int parity = 0;
        for (; word != 0; word >>>= 1) {
            parity ^= word & 1;
        }
        return parity;
    }

    private static final int SEED = 0x12345678;
    private static final int TURNED_SEED = (SEED << 3) | (SEED >>> 29);

    static boolean rotatedConstantsServeAsLabels(int x) {
        final int small = 5;
        final int turned = (small << 3) | (small >>> 29);
        switch (x) {
            case TURNED_SEED:
            case turned:
                return true;
            default:
                return false;
        }
    }
}

class SmallInPractice {
    static int adapt(short[] odds, int at) {
        return odds[at] - (odds[at] >>> 5);
    }

    static int encode(byte[] alphabet, int group) {
        return alphabet[group >>> 6 & 0x3F] << 8 | alphabet[group & 0x3F];
    }

    static int cured(int word, byte[] input) {
        int next = input[0];
        if (next < 0) {
            next += 256;
        }
        return (word << 8) + next;
    }

    static long narrowFields(int[] small) {
        return (long) small[0] << 32 | (long) small[1] << 16 | (long) small[2] << 8 | small[3];
    }

    static int lowBitsOnly(byte bits) {
        int ones = 0;
        for (int round = 0; round < 7; round++) {
            ones ^= bits & 1;
            bits >>>= 1;
        }
        return ones;
    }
}

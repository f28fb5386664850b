class Sizes {
    private final Object[] slots = new Object[32];
    private final int mask = slots.length - 1;

    Object at(int ticket) {
        return slots[ticket % (mask + 1)];
    }

    Object probe(int hash, int attempt) {
        int stride = 1 + (hash >>> 1) % mask;
        return slots[(hash + attempt * stride) & mask];
    }

    static int lowBits(int value, int bits) {
        int mask = 1 << bits;
        return value % mask;
    }

    static byte keyByte(byte[] key, int maskLength, int at) {
        return key[at % maskLength];
    }

    static int segment(int step, int points) {
        int gaps = points - 1;
        return (points & (points - 1)) == 0 ? step % gaps : 0;
    }
}

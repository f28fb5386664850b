class Moduli {
    private static final int PRIME = (1 << 13) - 1;
    private static final int MAX_SAMPLES = 255;
    private final int[] buckets = new int[8192];

    static int fletcher(byte[] data) {
        int low = 0;
        int high = 0;
        for (byte next : data) {
            low = (low + (next & 0xFF)) % 255;
            high = (high + low) % 255;
        }
        return high << 8 | low;
    }

    void count(int key) {
        buckets[(key & Integer.MAX_VALUE) % PRIME]++;
    }

    static int weekday(int days) {
        return days / 7 + days % 7 + days / 8;
    }

    static int stirred(int hash) {
        hash ^= hash >>> 5;
        return hash % 31;
    }

    static boolean onBeat(int tick) {
        return (tick & 3) == 0 || tick % 3 == 0;
    }

    static int nextSample(int sample) {
        return (sample + 1) % MAX_SAMPLES;
    }
}

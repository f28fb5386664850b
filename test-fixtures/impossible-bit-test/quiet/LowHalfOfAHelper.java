class LowHalfOfAHelper {
    static long pair(int high, int low) {
        return (long) high << 32 | low & 0xFFFFFFFFL;
    }

    static int low(int[] halves) {
        return (int) pair(halves[0], halves[1]);
    }
}

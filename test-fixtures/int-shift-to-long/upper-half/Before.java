class Pair {
    static long join(int high, int low) {
        return high << 32 | low & 0xFFFFFFFFL;
    }
}

class Pair {
    static long join(int high, int low) {
        return (long) high << 32 | low & 0xFFFFFFFFL;
    }
}

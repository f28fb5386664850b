class Deltas {
    static long fold(long delta) {
        return delta << 1 ^ delta >> 31;
    }
}

class Counters {
    static long total(int stored) {
        return stored & 0xFFFFFFFL;
    }
}

class Unsigned {
    static long lowHalf(long both) {
        return both & 0xFFFFFFFFL;
    }

    static long of(int raw) {
        return raw & 0xFFFFFFFFL;
    }
}

class Unsigned {
    static long lowHalf(long both) {
        return both & 0xFFFFFFFF;
    }

    static long of(int raw) {
        return raw & 0xFFFFFFFF;
    }
}

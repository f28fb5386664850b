class Flags {
    static long set(long flags) {
        return flags | 0x80000000;
    }

    static long clear(long flags) {
        return flags & ~0x80000000;
    }
}

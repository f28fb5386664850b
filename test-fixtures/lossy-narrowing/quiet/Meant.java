class Meant {
    static long lowerHalf(long word) {
        return (long) (int) word;
    }

    static long upperHalf(long word) {
        return (int) (word >> 32);
    }

    static boolean fits(long value) {
        long back = (int) value;
        return back == value;
    }

    static long clamped(long wanted, int room) {
        return (int) Math.min(wanted, room);
    }

    static long signed(long raw, int bytes) {
        if (bytes == 2) {
            return (short) raw;
        }
        return (int) raw;
    }

    interface Store {
        long number(String key);

        void seek(long position);
    }

    static void rewind(Store store) {
        store.seek((int) store.number("header"));
    }

    static long elapsed(long start, long end) {
        return (int) (end - start);
    }

    static long wrapped(long register) {
        register = (int) register;
        return register;
    }

    static long[] halves(long word) {
        long low = (int) word;
        return new long[] {low, word >> 32};
    }
}

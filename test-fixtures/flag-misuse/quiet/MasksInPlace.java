class MasksInPlace {
    static int wrap(int index, int mask) {
        index &= mask;
        return index;
    }

    static boolean has(long word, int bit) {
        word &= 1L << bit;
        return word != 0;
    }

    static int parity(int count) {
        count &= 1;
        return count;
    }

    static boolean isEither(int state) {
        return (state & 10) != 0;
    }
}

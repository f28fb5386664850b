class Halves {
    static void set(int[] low, int[] high, int bit) {
        if ((bit & 32) == 0) {
            low[bit >>> 6] |= 1 << bit;
        } else {
            high[bit >>> 6] |= 1 << bit;
        }
    }
}

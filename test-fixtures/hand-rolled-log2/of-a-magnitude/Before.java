class Categories {
    static int category(int[] samples, int at) {
        int rest = samples[at];
        if (rest < 0) {
            rest = -rest;
        }
        int bits = 0;
        while (rest != 0) {
            bits++;
            rest >>= 1;
        }
        return bits;
    }

    static int countSign(int[] samples, int at, int[] signs) {
        int rest = samples[at];
        if (rest < 0) {
            rest = -rest;
            signs[at]++;
        }
        int bits = 0;
        while (rest != 0) {
            bits++;
            rest >>= 1;
        }
        return bits;
    }
}

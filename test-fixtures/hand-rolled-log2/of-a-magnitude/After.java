class Categories {
    static int category(int[] samples, int at) {
        return 32 - Integer.numberOfLeadingZeros(Math.abs(samples[at]));
    }

    static int countSign(int[] samples, int at, int[] signs) {
        if (samples[at] < 0) {
            signs[at]++;
        }
        return 32 - Integer.numberOfLeadingZeros(Math.abs(samples[at]));
    }
}

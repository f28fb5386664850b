class FillMeant {
    private static final int DELTA = (1 << 6) - 1 << 26;

    static int saturated(int size) {
        int doubled = size << 1;
        return (doubled | doubled >> 31) & Integer.MAX_VALUE;
    }

    static int signedField(int entry) {
        return (entry & DELTA) >> 26;
    }

    public static int rankOfGrayCode(int code) {
        int rank = 0;
        for (; code != 0; code >>= 1) {
            rank ^= code;
        }
        return rank;
    }
}

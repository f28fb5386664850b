class CutForItself {
    int depth;
    int status;

    void store(int register, long value) {
        int word = (int) value;
        if (register == 0 && word <= 4096 && Integer.bitCount(word) == 1) {
            depth = word;
        } else if ((value & 1) == 0) {
            report(word);
        }
    }

    int mask() {
        return status;
    }

    static java.util.BitSet sections(CutForItself device) {
        return java.util.BitSet.valueOf(new long[] {device.mask()});
    }

    void report(int code) {
        status = code;
    }

    static int rounded(long digits) {
        int excess = 64 - Long.numberOfLeadingZeros(digits) - 31;
        if (excess > 0) {
            digits = digits >>> excess | ((digits & (1L << excess) - 1) != 0 ? 1 : 0);
        }
        return aligned((int) digits);
    }

    static int aligned(int digits) {
        return digits << Integer.numberOfLeadingZeros(digits);
    }
}

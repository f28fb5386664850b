package demo;

class Bits {
    long bit(int n) {
        return 1L << n; // bitlint:ignore int-shift-to-long mended since
    }
}

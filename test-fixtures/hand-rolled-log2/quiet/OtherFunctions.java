class OtherFunctions {
    static double entropy(int count, int total) {
        return -Math.log((double) count / total) / Math.log(2);
    }

    static int semitones(int hertz) {
        return (int) Math.round(12 * Math.log(hertz) / Math.log(2));
    }

    static int tableBits(short wanted) {
        int bits = 4;
        while (1 << bits < wanted) {
            bits++;
        }
        return bits;
    }

    static int decimalDigits(int number) {
        return (int) Math.log10(number) + 1;
    }

    static int varintBytes(int number) {
        int bytes = 1;
        while ((number >>>= 7) != 0) {
            bytes++;
        }
        return bytes;
    }

    static int halvingsToAPage(int size) {
        int halvings = 0;
        while (size > 4096) {
            size >>= 1;
            halvings++;
        }
        return halvings;
    }

    static int standard(int size) {
        return 31 - Integer.numberOfLeadingZeros(size);
    }

    static int sizeClass(int size) {
        int top = standard((size << 1) - 1);
        return top < 7 ? 4 : top - 3;
    }

    static int digitPair(int packed) {
        int high = (packed << 24) >> 28;
        return high;
    }
}

class Lengths {
    static int bitsOf(long value) {
        return 64 - Long.numberOfLeadingZeros(value);
    }
}

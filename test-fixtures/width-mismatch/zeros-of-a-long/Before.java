class Lengths {
    static int bitsOf(long value) {
        return 32 - Long.numberOfLeadingZeros(value);
    }
}

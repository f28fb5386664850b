class Scans {
    static int excess(long value) {
        return Math.max(0, 32 - Long.numberOfLeadingZeros(value));
    }

    static int bitsOf(int high, int low) {
        return high != 0 ? 64 - Integer.numberOfLeadingZeros(high) : 32 - Integer.numberOfLeadingZeros(low);
    }

    static long turned(long unsigned) {
        return ((unsigned << 5) | (unsigned >>> 27)) & 0xFFFFFFFFL;
    }

    static int bucket(int size) {
        return Integer.highestOneBit(size) >> 1;
    }
}

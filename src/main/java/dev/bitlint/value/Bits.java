package dev.bitlint.value;

/** Plain integers of 1 to 64 bits, held in a long. */
final class Bits {
    private Bits() {}

    /** The lowest {@code count} bits, for any count from 0 up. */
    static long low(int count) {
        return count >= Long.SIZE ? -1L : (1L << count) - 1;
    }

    static long sign(int width) {
        return 1L << (width - 1);
    }

    static long smallest(int width) {
        return -1L << (width - 1);
    }

    static long largest(int width) {
        return ~smallest(width);
    }

    /** The low {@code width} bits, sign-extended. */
    static long wrap(int width, long value) {
        int spare = Long.SIZE - width;
        return value << spare >> spare;
    }

    /** Every bit from the highest one of {@code value} down. */
    static long smear(long value) {
        return low(Long.SIZE - Long.numberOfLeadingZeros(value));
    }

    static int leadingZeros(int width, long value) {
        return Long.numberOfLeadingZeros(value & low(width)) - (Long.SIZE - width);
    }

    static int trailingZeros(int width, long value) {
        return Math.min(width, Long.numberOfTrailingZeros(value));
    }

    static long rotateLeft(int width, long value, int distance) {
        long bits = value & low(width);
        return (bits << distance | bits >>> (width - distance)) & low(width);
    }
}

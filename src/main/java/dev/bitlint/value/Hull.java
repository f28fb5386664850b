package dev.bitlint.value;

import org.jspecify.annotations.Nullable;

/** Collects numbers and values into the smallest value that holds them all. */
final class Hull {
    private final int width;
    private long zeros = -1;
    private long ones = -1;
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;
    private int shapes = -1;

    Hull(int width) {
        this.width = width;
    }

    /** Adds a number, wrapped to the width. */
    Hull add(long number) {
        long wrapped = Bits.wrap(width, number);
        return add(~wrapped, wrapped, wrapped, wrapped, Shape.setOf(width, wrapped));
    }

    Hull add(@Nullable Value value) {
        return value == null ? this : add(value.zeros(), value.ones(), value.min(), value.max(), Members.shapes(value));
    }

    private Hull add(long moreZeros, long moreOnes, long low, long high, int moreShapes) {
        zeros &= moreZeros;
        ones &= moreOnes;
        min = Math.min(min, low);
        max = Math.max(max, high);
        shapes &= moreShapes;
        return this;
    }

    boolean isEmpty() {
        return min > max;
    }

    /** Whether it holds every number already. */
    boolean isFull() {
        return min == Bits.smallest(width)
                && max == Bits.largest(width)
                && ((zeros | ones) & Bits.low(width)) == 0
                && shapes == Shape.NONE.flag();
    }

    /** Unknown if nothing was added. */
    Value value() {
        long all = Bits.low(width);
        return isEmpty()
                ? Value.unknown(width)
                : new Value(width, zeros & all, ones & all, min, max, Shape.firstOf(shapes));
    }
}

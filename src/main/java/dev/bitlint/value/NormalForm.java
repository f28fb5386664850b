package dev.bitlint.value;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes values in which the bits, the range and the shape have sharpened each other, so that both ends are members. */
final class NormalForm {
    private NormalForm() {}

    static Value ofBits(int width, long zeros, long ones) {
        return of(width, zeros, ones, Bits.smallest(width), Bits.largest(width));
    }

    static Value of(int width, long zeros, long ones, long min, long max) {
        return of(width, zeros, ones, min, max, Shape.NONE);
    }

    /** For facts that some number is known to meet. */
    static Value of(int width, long zeros, long ones, long min, long max, Shape shape) {
        return Objects.requireNonNull(orNull(width, zeros, ones, min, max, shape), "no number meets these facts");
    }

    /** For the numbers from {@code start} to {@code start + span}, with an unsigned span, wrapped to the width. */
    static Value wrapping(int width, long zeros, long ones, long start, long span) {
        long min = Bits.wrap(width, start);
        long max = Bits.wrap(width, start + span);
        boolean unbroken = Long.compareUnsigned(span, Bits.low(width)) <= 0 && min <= max;
        return unbroken ? of(width, zeros, ones, min, max) : ofBits(width, zeros, ones);
    }

    /** The part of a value that lies in a range, or null if there is none. */
    static @Nullable Value part(Value value, long min, long max) {
        if (min <= value.min() && value.max() <= max) {
            return value;
        }
        long from = Math.max(min, value.min());
        return orNull(value.width(), value.zeros(), value.ones(), from, Math.min(max, value.max()), value.shape());
    }

    /** Null if no number meets all the facts. The ends must fit the width; bits beyond it are ignored. */
    static @Nullable Value orNull(int width, long zeros, long ones, long min, long max, Shape shape) {
        long all = Bits.low(width);
        if (min > max || (zeros & ones & all) != 0) {
            return null;
        }
        if (shape == Shape.NONE || (min == max && (Shape.setOf(width, min) & shape.flag()) != 0)) {
            return shapeless(width, zeros & all, ones & all, min, max);
        }
        Hull hull = new Hull(width);
        for (long member : Members.matching(width, zeros & all, ones & all, min, max, shape)) {
            hull.add(member);
        }
        return hull.isEmpty() ? null : hull.value();
    }

    private static @Nullable Value shapeless(int width, long zeros, long ones, long min, long max) {
        long all = Bits.low(width);
        long sign = Bits.sign(width);
        // With the sign bit flipped, signed order is the order of the bit patterns. Complements reverse it.
        long swap = (zeros | ones) & sign;
        long first = Bits.wrap(width, nextMatch((min ^ sign) & all, zeros ^ swap, ones ^ swap, all) ^ sign);
        long last = Bits.wrap(width, ~nextMatch(~(max ^ sign) & all, ones ^ swap, zeros ^ swap, all) ^ sign);
        if (first < min || last > max || first > last) {
            return null;
        }
        long sharedTop = ~Bits.smear(first ^ last) & all;
        long knownZeros = zeros | (~first & sharedTop);
        long knownOnes = ones | (first & sharedTop);
        Shape shape = Members.areEndsOnly(all & ~(knownZeros | knownOnes), first, last)
                ? Shape.firstOf(Shape.setOf(width, first) & Shape.setOf(width, last))
                : Shape.NONE;
        return new Value(width, knownZeros, knownOnes, first, last, shape);
    }

    /** The least pattern from {@code start} up that has the known bits, or one below {@code start} if none has. */
    private static long nextMatch(long start, long zeros, long ones, long all) {
        long wrong = (start & zeros) | (~start & ones);
        if (wrong == 0) {
            return start;
        }
        long raised = Long.lowestOneBit(~start & ~zeros & all & -Long.highestOneBit(wrong));
        return (start & -raised) | raised | (ones & (raised - 1));
    }
}

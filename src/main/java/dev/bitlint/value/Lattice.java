package dev.bitlint.value;

import java.util.Optional;
import java.util.function.LongPredicate;

/** Joining, narrowing and widening values. */
final class Lattice {
    /** How many known low bits outlast a second widening: enough for the alignment of a long. */
    private static final int ALIGNMENT_BITS = 3;

    private Lattice() {}

    static Value join(Value left, Value right) {
        return left.includes(right)
                ? left
                : new Hull(left.width()).add(left).add(right).value();
    }

    static Optional<Value> meet(Value left, Value right) {
        if (left.includes(right)) {
            return Optional.of(right);
        } else if (right.includes(left)) {
            return Optional.of(left);
        }
        long min = Math.max(left.min(), right.min());
        long max = Math.min(left.max(), right.max());
        long zeros = left.zeros() | right.zeros();
        long ones = left.ones() | right.ones();
        Value both = NormalForm.orNull(left.width(), zeros, ones, min, max, left.shape());
        return both == null ? Optional.empty() : withShape(both, right.shape());
    }

    static Optional<Value> withShape(Value value, Shape shape) {
        if (value.has(shape)) {
            return Optional.of(value);
        }
        if (Members.areFew(value)) {
            return filter(value, member -> (Shape.setOf(value.width(), member) & shape.flag()) != 0);
        }
        return Optional.ofNullable(
                NormalForm.orNull(value.width(), value.zeros(), value.ones(), value.min(), value.max(), shape));
    }

    static Optional<Value> without(Value value, long number) {
        if (!value.contains(number)) {
            return Optional.of(value);
        }
        if (Members.areFew(value)) {
            return filter(value, member -> member != number);
        }
        long min = number == value.min() ? number + 1 : value.min();
        return value.within(min, number == value.max() ? number - 1 : value.max());
    }

    private static Optional<Value> filter(Value few, LongPredicate keep) {
        Hull kept = new Hull(few.width());
        for (long member : Members.of(few)) {
            if (keep.test(member)) {
                kept.add(member);
            }
        }
        return kept.isEmpty() ? Optional.empty() : Optional.of(kept.value());
    }

    static Value widen(Value previous, Value next) {
        if (previous.includes(next)) {
            return previous;
        }
        Value both = join(previous, next);
        int width = both.width();
        long min = both.min();
        if (min < previous.min()) {
            min = min >= -1 ? Math.min(min, 0) : Bits.smallest(width);
        }
        long max = both.max();
        if (max > previous.max()) {
            max = max <= 0 ? Math.max(max, -1) : Bits.largest(width);
        }
        long kept = stableBits(previous, both);
        return NormalForm.of(width, both.zeros() & kept, both.ones() & kept, min, max, both.shape());
    }

    /** Bits that are given up one by one would take a step each. */
    private static long stableBits(Value previous, Value both) {
        if (both.zeros() == previous.zeros() && both.ones() == previous.ones()) {
            return -1;
        }
        int trailing = both.trailingKnown();
        boolean shrinking = !previous.isConstant() && trailing < previous.trailingKnown();
        return Bits.low(shrinking ? Math.min(trailing, ALIGNMENT_BITS) : trailing);
    }
}

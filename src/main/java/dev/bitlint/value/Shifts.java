package dev.bitlint.value;

/** Shifts and rotations. */
final class Shifts {
    private Shifts() {}

    /** A shift by a known distance that is less than the width. */
    interface Shift {
        Value by(Value value, int distance);
    }

    static Value apply(Value value, Value distance, Shift shift) {
        int limit = value.width() - 1;
        if (distance.isConstant()) {
            return shift.by(value, (int) (distance.min() & limit));
        }
        Value masked = distance.resize(Long.SIZE).and(Value.constant(Long.SIZE, limit));
        Hull results = new Hull(value.width());
        for (int by = (int) masked.min(); by <= masked.max() && !results.isFull(); by++) {
            if (masked.contains(by)) {
                results.add(shift.by(value, by));
            }
        }
        return results.value();
    }

    static Value left(Value value, int distance) {
        if (Members.areFew(value)) {
            return Members.map(value, (a, by) -> a << by, distance);
        }
        long zeros = value.zeros() << distance | Bits.low(distance);
        long ones = value.ones() << distance;
        long span = value.max() - value.min();
        return Long.numberOfLeadingZeros(span) < distance
                ? NormalForm.ofBits(value.width(), zeros, ones)
                : NormalForm.wrapping(value.width(), zeros, ones, value.min() << distance, span << distance);
    }

    static Value right(Value value, int distance) {
        if (Members.areFew(value)) {
            return Members.map(value, (a, by) -> a >> by, distance);
        }
        int width = value.width();
        long zeros = Bits.wrap(width, value.zeros()) >> distance;
        long ones = Bits.wrap(width, value.ones()) >> distance;
        return NormalForm.of(width, zeros, ones, value.min() >> distance, value.max() >> distance);
    }

    static Value rightUnsigned(Value value, int distance) {
        int width = value.width();
        long all = Bits.low(width);
        if (value.isConstant()) {
            return Value.constant(width, (value.min() & all) >>> distance);
        } else if (Members.areFew(value)) {
            return Members.map(value, a -> (a & all) >>> distance);
        }
        Value signed = right(value, distance);
        if (distance == 0 || value.isNonNegative()) {
            return signed;
        }
        Value kept = Value.constant(width, all >>> distance);
        return signed.bySign(part -> part.and(kept), part -> part);
    }

    static Value rotateLeft(Value value, int distance) {
        return Bitwise.permute(value, a -> Bits.rotateLeft(value.width(), a, distance));
    }
}

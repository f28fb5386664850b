package dev.bitlint.value;

/** Sums, products and comparisons. */
final class Arithmetic {
    private Arithmetic() {}

    static Value add(Value left, Value right) {
        if (Members.areFew(left, right)) {
            return Members.combine(left, right, Long::sum);
        }
        return sum(left, right, 0);
    }

    static Value subtract(Value left, Value right) {
        if (Members.areFew(left, right)) {
            return Members.combine(left, right, (a, b) -> a - b);
        }
        return sum(left, right.not(), 1);
    }

    private static Value sum(Value left, Value right, int carry) {
        // Carries only grow with the operands' bits, so a carry that is the same in the least and greatest sums is
        // known.
        long least = left.ones() + right.ones() + carry;
        long greatest = left.possibleOnes() + right.possibleOnes() + carry;
        long known = (left.zeros() | left.ones()) & (right.zeros() | right.ones()) & ~(least ^ greatest);
        long leftSpan = left.max() - left.min();
        long span = leftSpan + (right.max() - right.min());
        if (Long.compareUnsigned(span, leftSpan) < 0) {
            return NormalForm.ofBits(left.width(), ~least & known, least & known);
        }
        return NormalForm.wrapping(left.width(), ~least & known, least & known, left.min() + right.min() + carry, span);
    }

    static Value multiply(Value left, Value right) {
        if (Members.areFew(left, right)) {
            return Members.combine(left, right, (a, b) -> a * b);
        }
        if (left.isConstant()) {
            return multiply(right, left);
        }
        int width = left.width();
        if (right.isConstant() && Long.bitCount(right.ones()) == 1) {
            return Shifts.left(left, right.trailingZeros());
        }
        long known = Bits.low(
                Math.min(left.trailingKnown() + right.trailingZeros(), right.trailingKnown() + left.trailingZeros()));
        long lowBits = left.ones() * right.ones();
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int corner = 0; corner < 4; corner++) {
            long a = corner < 2 ? left.min() : left.max();
            long b = corner % 2 == 0 ? right.min() : right.max();
            long product = a * b;
            if (Math.multiplyHigh(a, b) != product >> (Long.SIZE - 1)) {
                return NormalForm.ofBits(width, ~lowBits & known, lowBits & known);
            }
            min = Math.min(min, product);
            max = Math.max(max, product);
        }
        return NormalForm.wrapping(width, ~lowBits & known, lowBits & known, min, max - min);
    }

    static Value min(Value left, Value right) {
        long limit = Math.min(left.max(), right.max());
        return eitherWithin(left, right, Long.MIN_VALUE, limit);
    }

    static Value max(Value left, Value right) {
        long limit = Math.max(left.min(), right.min());
        return eitherWithin(left, right, limit, Long.MAX_VALUE);
    }

    private static Value eitherWithin(Value left, Value right, long min, long max) {
        return new Hull(left.width())
                .add(NormalForm.part(left, min, max))
                .add(NormalForm.part(right, min, max))
                .value();
    }

    static Value abs(Value value) {
        if (Members.areFew(value)) {
            return Members.map(value, Math::abs);
        }
        return value.bySign(Value::negate, part -> part);
    }

    static Value signum(Value value) {
        Hull signs = new Hull(value.width()).add(Long.signum(value.min())).add(Long.signum(value.max()));
        return (value.contains(0) ? signs.add(0) : signs).value();
    }
}

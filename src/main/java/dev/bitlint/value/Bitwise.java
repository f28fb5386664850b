package dev.bitlint.value;

import java.util.function.LongUnaryOperator;

/** Logic on bits, and changes of width and order. */
final class Bitwise {
    private Bitwise() {}

    static Value not(Value value) {
        if (Members.areFew(value)) {
            return Members.map(value, a -> ~a);
        }
        long zeros = value.ones();
        long ones = value.zeros();
        return new Value(value.width(), zeros, ones, ~value.max(), ~value.min(), Shape.NONE);
    }

    static Value and(Value left, Value right) {
        if (Members.areFew(left, right)) {
            return Members.combine(left, right, (a, b) -> a & b);
        }
        boolean leftIsTheMask = left.isConstant() || (right.possibleOnes() & ~left.ones()) == 0;
        return leftIsTheMask ? masked(right, left) : masked(left, right);
    }

    private static Value masked(Value value, Value mask) {
        if ((value.possibleOnes() & ~mask.ones()) == 0) {
            return value;
        }
        int width = value.width();
        long zeros = value.zeros() | mask.zeros();
        long ones = value.ones() & mask.ones();
        // Where the mask keeps every bit that varies, it only takes a constant away.
        if (mask.isConstant() && (Bits.smear(value.min() ^ value.max()) & ~mask.min()) == 0) {
            return NormalForm.of(width, zeros, ones, value.min() & mask.min(), value.max() & mask.min());
        }
        long max = Math.max(value.max(), mask.max());
        boolean bothNegative = value.max() < 0 && mask.max() < 0;
        if (value.isNonNegative() || bothNegative) {
            max = Math.min(max, value.max());
        }
        if (mask.isNonNegative() || bothNegative) {
            max = Math.min(max, mask.max());
        }
        Shape shape = value.isPowerOfTwo() || mask.isPowerOfTwo() ? Shape.POWER_OF_TWO : Shape.NONE;
        return NormalForm.of(width, zeros, ones, Bits.smallest(significantBits(value, mask)), max, shape);
    }

    static Value or(Value left, Value right) {
        if (Members.areFew(left, right)) {
            return Members.combine(left, right, (a, b) -> a | b);
        }
        return not(and(not(left), not(right)));
    }

    static Value xor(Value left, Value right) {
        if (Members.areFew(left, right)) {
            return Members.combine(left, right, (a, b) -> a ^ b);
        }
        if ((left.possibleOnes() & right.possibleOnes()) == 0) {
            return or(left, right);
        }
        if (right.isConstant() && right.min() == -1) {
            return not(left);
        }
        long zeros = (left.zeros() & right.zeros()) | (left.ones() & right.ones());
        long ones = (left.zeros() & right.ones()) | (left.ones() & right.zeros());
        int bits = significantBits(left, right);
        return NormalForm.of(left.width(), zeros, ones, Bits.smallest(bits), Bits.largest(bits));
    }

    /** The least width that holds both operands, and so the result of any logic on them. */
    private static int significantBits(Value left, Value right) {
        return left.width() - Math.min(left.signBits(), right.signBits()) + 1;
    }

    static Value resize(Value value, int width) {
        if (width == value.width()) {
            return value;
        }
        if (Members.areFew(value)) {
            return Members.map(value, width, a -> a);
        }
        long zeros = Bits.wrap(value.width(), value.zeros());
        long ones = Bits.wrap(value.width(), value.ones());
        return NormalForm.wrapping(width, zeros, ones, value.min(), value.max() - value.min());
    }

    static Value zeroExtend(Value value, int width) {
        if (width <= value.width() || value.isNonNegative()) {
            return resize(value, width);
        }
        long all = Bits.low(value.width());
        if (Members.areFew(value)) {
            return Members.map(value, width, a -> a & all);
        }
        Value mask = Value.constant(width, all);
        return resize(value, width).bySign(part -> part.and(mask), part -> part);
    }

    static Value reverse(Value value) {
        int spare = Long.SIZE - value.width();
        return permute(value, a -> Long.reverse(a) >>> spare);
    }

    static Value reverseBytes(Value value) {
        int spare = Long.SIZE - value.width();
        return permute(value, a -> Long.reverseBytes(a) >>> spare);
    }

    static Value permute(Value value, LongUnaryOperator permutation) {
        if (Members.areFew(value)) {
            return Members.map(value, permutation);
        }
        return NormalForm.ofBits(
                value.width(), permutation.applyAsLong(value.zeros()), permutation.applyAsLong(value.ones()));
    }
}

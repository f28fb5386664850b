package dev.bitlint.value;

import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/**
 * Values with so few members that an operation can try them all: constants, pairs and shapes. This is how shapes pass
 * through arithmetic, with no rule for each operator.
 */
final class Members {
    private Members() {}

    static boolean areFew(Value value) {
        return value.shape() != Shape.NONE || areEndsOnly(value);
    }

    static boolean areFew(Value left, Value right) {
        return areFew(left) && areFew(right);
    }

    /** Whether nothing between the two ends matches the known bits. */
    static boolean areEndsOnly(long unknownBits, long min, long max) {
        long stride = Long.lowestOneBit(unknownBits);
        return unknownBits == stride || max - min == stride;
    }

    private static boolean areEndsOnly(Value value) {
        return areEndsOnly(value.possibleOnes() & ~value.ones(), value.min(), value.max());
    }

    /** The set of shapes that every member has. */
    static int shapes(Value value) {
        if (value.shape() != Shape.NONE && areEndsOnly(value)) {
            return Shape.setOf(value.width(), value.min()) & Shape.setOf(value.width(), value.max());
        }
        return value.shape().flag() | Shape.NONE.flag();
    }

    static long[] of(Value few) {
        if (areEndsOnly(few)) {
            return few.isConstant() ? new long[] {few.min()} : new long[] {few.min(), few.max()};
        }
        return matching(few.width(), few.zeros(), few.ones(), few.min(), few.max(), few.shape());
    }

    /** The members of a shape that have the given bits and lie in the range. */
    static long[] matching(int width, long zeros, long ones, long min, long max, Shape shape) {
        long[] found = new long[width + 1];
        int count = 0;
        for (int index = 0; index <= width; index++) {
            long member = shape.member(width, index);
            if (min <= member && member <= max && (member & zeros) == 0 && (member & ones) == ones) {
                found[count++] = member;
            }
        }
        return Arrays.copyOf(found, count);
    }

    static Value map(Value few, LongUnaryOperator operator) {
        return map(few, few.width(), operator);
    }

    /** For operators that run too often to allocate a lambda each time. */
    static Value map(Value few, LongBinaryOperator operator, long right) {
        return few.isConstant()
                ? Value.constant(few.width(), operator.applyAsLong(few.min(), right))
                : combine(few, new long[] {right}, operator);
    }

    static Value map(Value few, int width, LongUnaryOperator operator) {
        if (few.isConstant()) {
            return Value.constant(width, operator.applyAsLong(few.min()));
        }
        Hull results = new Hull(width);
        for (long member : of(few)) {
            results.add(operator.applyAsLong(member));
        }
        return results.value();
    }

    static Value combine(Value left, Value right, LongBinaryOperator operator) {
        if (left.isConstant() && right.isConstant()) {
            return Value.constant(left.width(), operator.applyAsLong(left.min(), right.min()));
        }
        return combine(left, of(right), operator);
    }

    static Value combine(Value left, long[] right, LongBinaryOperator operator) {
        Hull results = new Hull(left.width());
        for (long first : of(left)) {
            for (long second : right) {
                results.add(operator.applyAsLong(first, second));
            }
        }
        return results.value();
    }
}

package dev.bitlint.value;

import java.util.Arrays;
import java.util.function.BinaryOperator;
import java.util.function.LongBinaryOperator;

/** Quotients and remainders, over the divisors other than zero. */
final class Division {
    private Division() {}

    static Value divide(Value dividend, Value divisor) {
        return apply(dividend, divisor, (a, b) -> a / b, Division::truncatedQuotient);
    }

    static Value floorDiv(Value dividend, Value divisor) {
        return apply(dividend, divisor, Math::floorDiv, Division::flooredQuotient);
    }

    static Value remainder(Value dividend, Value divisor) {
        return apply(dividend, divisor, (a, b) -> a % b, Division::truncatedRemainder);
    }

    static Value floorMod(Value dividend, Value divisor) {
        return apply(dividend, divisor, Math::floorMod, Division::flooredRemainder);
    }

    /** {@code oneSign} gets divisors that are all positive or all negative. */
    private static Value apply(Value dividend, Value divisor, LongBinaryOperator exact, BinaryOperator<Value> oneSign) {
        if (Members.areFew(dividend, divisor)) {
            return divisor.contains(0)
                    ? Members.combine(dividend, withoutZero(Members.of(divisor)), exact)
                    : Members.combine(dividend, divisor, exact);
        }
        Value negative = NormalForm.part(divisor, Long.MIN_VALUE, -1);
        Value positive = NormalForm.part(divisor, 1, Long.MAX_VALUE);
        return new Hull(dividend.width())
                .add(negative == null ? null : oneSign.apply(dividend, negative))
                .add(positive == null ? null : oneSign.apply(dividend, positive))
                .value();
    }

    private static long[] withoutZero(long[] divisors) {
        return Arrays.stream(divisors).filter(divisor -> divisor != 0).toArray();
    }

    private static Value truncatedQuotient(Value dividend, Value divisor) {
        if (isShift(divisor) && (dividend.isNonNegative() || dividend.trailingZeros() >= divisor.trailingZeros())) {
            return Shifts.right(dividend, divisor.trailingZeros());
        }
        return corners(dividend, divisor, (a, b) -> a / b);
    }

    private static Value flooredQuotient(Value dividend, Value divisor) {
        return isShift(divisor)
                ? Shifts.right(dividend, divisor.trailingZeros())
                : corners(dividend, divisor, Math::floorDiv);
    }

    private static boolean isShift(Value divisor) {
        return divisor.isConstant() && divisor.min() > 0 && divisor.isPowerOfTwo();
    }

    private static Value corners(Value dividend, Value divisor, LongBinaryOperator quotient) {
        int width = dividend.width();
        if (dividend.min() == Bits.smallest(width) && divisor.max() == -1) {
            return Value.unknown(width);
        }
        Value ends = new Hull(width)
                .add(quotient.applyAsLong(dividend.min(), divisor.min()))
                .add(quotient.applyAsLong(dividend.min(), divisor.max()))
                .add(quotient.applyAsLong(dividend.max(), divisor.min()))
                .add(quotient.applyAsLong(dividend.max(), divisor.max()))
                .value();
        return Value.range(width, ends.min(), ends.max());
    }

    private static Value truncatedRemainder(Value dividend, Value divisor) {
        long sure = divisor.min() > 0 ? divisor.min() - 1 : ~divisor.max();
        if (-sure <= dividend.min() && dividend.max() <= sure) {
            return dividend;
        }
        if (divisor.min() > 0 && dividend.isNonNegative()) {
            return flooredRemainder(dividend, divisor);
        }
        long limit = divisor.min() > 0 ? divisor.max() - 1 : ~divisor.min();
        long min = Math.max(-limit, Math.min(0, dividend.min()));
        return congruent(dividend, divisor, min, Math.min(limit, Math.max(0, dividend.max())));
    }

    private static Value flooredRemainder(Value dividend, Value divisor) {
        if (divisor.max() < 0) {
            return congruent(dividend, divisor, divisor.min() + 1, 0);
        }
        if (dividend.isNonNegative() && dividend.max() < divisor.min()) {
            return dividend;
        }
        long by = divisor.max();
        if (divisor.isConstant() && Math.floorDiv(dividend.min(), by) == Math.floorDiv(dividend.max(), by)) {
            return congruent(dividend, divisor, Math.floorMod(dividend.min(), by), Math.floorMod(dividend.max(), by));
        }
        return congruent(dividend, divisor, 0, dividend.isNonNegative() ? Math.min(dividend.max(), by - 1) : by - 1);
    }

    /** A remainder keeps the dividend's bits below the divisor's lowest one. */
    private static Value congruent(Value dividend, Value divisor, long min, long max) {
        long kept = Bits.low(divisor.trailingZeros());
        return NormalForm.of(dividend.width(), dividend.zeros() & kept, dividend.ones() & kept, min, max);
    }
}

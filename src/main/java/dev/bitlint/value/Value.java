package dev.bitlint.value;

import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The numbers that an integer of 1 to 64 bits can be. There is always at least one. Make values with the factories,
 * which let bits, range and shape sharpen each other. Operations follow Java's rules and take operands of one width,
 * except that a shift distance may have any.
 *
 * @param zeros the bits known to be 0, within the width
 * @param ones the bits known to be 1, within the width
 * @param min the least member, sign-extended
 * @param max the greatest member, sign-extended
 * @param shape one shape that all members have; {@link #has} knows the others of values such as 0..1
 */
public record Value(int width, long zeros, long ones, long min, long max, Shape shape) {
    /** The number, wrapped to the width. */
    public static Value constant(int width, long number) {
        long all = Bits.low(width);
        long wrapped = Bits.wrap(width, number);
        Shape shape = Shape.firstOf(Shape.setOf(width, wrapped));
        return new Value(width, ~wrapped & all, wrapped & all, wrapped, wrapped, shape);
    }

    public static Value unknown(int width) {
        return NormalForm.ofBits(width, 0, 0);
    }

    /** The numbers from {@code min} to {@code max} that fit the width, of which there must be one. */
    public static Value range(int width, long min, long max) {
        long from = Math.max(min, Bits.smallest(width));
        long to = Math.min(max, Bits.largest(width));
        return NormalForm.of(width, 0, 0, from, to);
    }

    public static long allBits(int width) {
        return Bits.low(width);
    }

    /** The low {@code width} bits of a number, sign-extended. */
    public static long wrap(int width, long number) {
        return Bits.wrap(width, number);
    }

    /** How many bits a number has from its highest set one down. */
    public static int bitLength(long number) {
        return Long.SIZE - Long.numberOfLeadingZeros(number);
    }

    public boolean isConstant() {
        return min == max;
    }

    public long constant() {
        if (!isConstant()) {
            throw new IllegalStateException("not a constant: " + this);
        }
        return min;
    }

    public boolean contains(long number) {
        return min <= number
                && number <= max
                && (number & zeros) == 0
                && (number & ones) == ones
                && (shape == Shape.NONE || (Shape.setOf(width, number) & shape.flag()) != 0);
    }

    public boolean includes(Value other) {
        return min <= other.min
                && other.max <= max
                && (zeros & ~other.zeros) == 0
                && (ones & ~other.ones) == 0
                && other.has(shape);
    }

    public boolean isUnknown() {
        return (zeros | ones) == 0 && min == Bits.smallest(width) && max == Bits.largest(width) && shape == Shape.NONE;
    }

    public boolean isNonNegative() {
        return min >= 0;
    }

    public boolean mayBeNegative() {
        return min < 0;
    }

    /** The bits that may be 1, within the width. */
    public long possibleOnes() {
        return ~zeros & Bits.low(width);
    }

    public boolean has(Shape wanted) {
        return wanted == shape || (Members.shapes(this) & wanted.flag()) != 0;
    }

    public boolean isPowerOfTwo() {
        return has(Shape.POWER_OF_TWO);
    }

    public boolean isLowMask() {
        return has(Shape.LOW_MASK);
    }

    /** How many low bits are known to be 0. */
    public int trailingZeros() {
        return Long.numberOfTrailingZeros(~zeros);
    }

    /** How many top bits are known to equal the sign bit, which counts as one of them. */
    public int signBits() {
        return Bits.leadingZeros(width, Math.max(~min, max));
    }

    public Value add(Value other) {
        return Arithmetic.add(this, other);
    }

    public Value subtract(Value other) {
        return Arithmetic.subtract(this, other);
    }

    public Value multiply(Value other) {
        return Arithmetic.multiply(this, other);
    }

    public Value min(Value other) {
        return Arithmetic.min(this, other);
    }

    public Value max(Value other) {
        return Arithmetic.max(this, other);
    }

    /** Like the other divisions, leaves out a divisor of zero, and is unknown if there is no other. */
    public Value divide(Value divisor) {
        return Division.divide(this, divisor);
    }

    public Value remainder(Value divisor) {
        return Division.remainder(this, divisor);
    }

    public Value floorDiv(Value divisor) {
        return Division.floorDiv(this, divisor);
    }

    public Value floorMod(Value divisor) {
        return Division.floorMod(this, divisor);
    }

    public Value negate() {
        return constant(width, 0).subtract(this);
    }

    public Value abs() {
        return Arithmetic.abs(this);
    }

    public Value signum() {
        return Arithmetic.signum(this);
    }

    public Value not() {
        return Bitwise.not(this);
    }

    public Value and(Value other) {
        return Bitwise.and(this, other);
    }

    public Value or(Value other) {
        return Bitwise.or(this, other);
    }

    public Value xor(Value other) {
        return Bitwise.xor(this, other);
    }

    public Value shiftLeft(Value distance) {
        return Shifts.apply(this, distance, Shifts::left);
    }

    public Value shiftRight(Value distance) {
        return Shifts.apply(this, distance, Shifts::right);
    }

    public Value shiftRightUnsigned(Value distance) {
        return Shifts.apply(this, distance, Shifts::rightUnsigned);
    }

    public Value rotateLeft(Value distance) {
        return Shifts.apply(this, distance, Shifts::rotateLeft);
    }

    public Value reverse() {
        return Bitwise.reverse(this);
    }

    public Value reverseBytes() {
        return Bitwise.reverseBytes(this);
    }

    public Value highestOneBit() {
        return Counts.highestOneBit(this);
    }

    public Value lowestOneBit() {
        return Counts.lowestOneBit(this);
    }

    /** Like the other counts, has the width of this value. */
    public Value bitCount() {
        return Counts.bitCount(this);
    }

    public Value leadingZeros() {
        return Counts.leadingZeros(this);
    }

    public Value trailingZeroCount() {
        return Counts.trailingZeros(this);
    }

    /** Sign-extends or truncates. */
    public Value resize(int newWidth) {
        return Bitwise.resize(this, newWidth);
    }

    public Value zeroExtend(int newWidth) {
        return Bitwise.zeroExtend(this, newWidth);
    }

    public Value join(Value other) {
        return Lattice.join(this, other);
    }

    public Optional<Value> meet(Value other) {
        return Lattice.meet(this, other);
    }

    /** A join that overshoots, so that repeating it comes to rest within a few steps. */
    public Value widen(Value next) {
        return Lattice.widen(this, next);
    }

    public Optional<Value> withBits(long moreZeros, long moreOnes) {
        return Optional.ofNullable(NormalForm.orNull(width, zeros | moreZeros, ones | moreOnes, min, max, shape));
    }

    public Optional<Value> within(long from, long to) {
        return Optional.ofNullable(NormalForm.part(this, from, to));
    }

    /** A number in the middle of a range cannot be taken out, and stays. */
    public Optional<Value> without(long number) {
        return Lattice.without(this, number);
    }

    public Optional<Value> withShape(Shape wanted) {
        return Lattice.withShape(this, wanted);
    }

    // Written out so that the parts which differ most often are compared first.
    @Override
    public boolean equals(Object other) {
        return other instanceof Value that
                && min == that.min
                && max == that.max
                && zeros == that.zeros
                && ones == that.ones
                && width == that.width
                && shape == that.shape;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(31 * min + max + zeros);
    }

    /** How many low bits are known. */
    int trailingKnown() {
        return Long.numberOfTrailingZeros(~(zeros | ones));
    }

    /** Joins what two operations make of the negative members and of the others. */
    Value bySign(UnaryOperator<Value> onNegative, UnaryOperator<Value> onOthers) {
        Value negative = NormalForm.part(this, Long.MIN_VALUE, -1);
        Value others = NormalForm.part(this, 0, Long.MAX_VALUE);
        return new Hull(width)
                .add(negative == null ? null : onNegative.apply(negative))
                .add(others == null ? null : onOthers.apply(others))
                .value();
    }
}

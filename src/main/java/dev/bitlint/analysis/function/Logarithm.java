package dev.bitlint.analysis.function;

import dev.bitlint.value.Value;

/**
 * A function of the highest set bit of a positive number: {@code sign * log2(x) + offset}, kept within bounds.
 *
 * @param roundsUp whether the logarithm is rounded up and not down
 * @param raisedIn if not 0, the function is two to that power, in an integer of this width
 */
public record Logarithm(boolean roundsUp, int sign, long offset, long least, long most, int raisedIn) {
    // Written out for speed, like those of Value.
    @Override
    public boolean equals(Object other) {
        return other instanceof Logarithm that
                && roundsUp == that.roundsUp
                && sign == that.sign
                && offset == that.offset
                && least == that.least
                && most == that.most
                && raisedIn == that.raisedIn;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(offset * sign);
    }

    static Logarithm unbounded(boolean roundsUp, int sign, long offset, int raisedIn) {
        return new Logarithm(roundsUp, sign, offset, Long.MIN_VALUE, Long.MAX_VALUE, raisedIn);
    }

    Logarithm between(long lowest, long highest) {
        return new Logarithm(roundsUp, sign, offset, lowest, highest, raisedIn);
    }

    public boolean isRaised() {
        return raisedIn > 0;
    }

    public boolean hasLeast() {
        return least != Long.MIN_VALUE;
    }

    public boolean hasMost() {
        return most != Long.MAX_VALUE;
    }

    public long at(long input) {
        long exponent = exponentAt(input);
        return isRaised() ? Value.wrap(raisedIn, 1L << exponent) : exponent;
    }

    long exponentAt(long input) {
        long log = roundsUp ? Value.bitLength(input - 1) : floor(input);
        return Math.max(least, Math.min(most, sign * log + offset));
    }

    static int floor(long input) {
        return Value.bitLength(input) - 1;
    }
}

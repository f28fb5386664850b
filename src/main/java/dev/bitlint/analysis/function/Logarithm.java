package dev.bitlint.analysis.function;

import dev.bitlint.value.Value;

/**
 * A function of the highest set bit of a positive number: {@code sign * log2(x) + offset}, kept within bounds.
 *
 * @param roundsUp whether the logarithm is rounded up and not down
 * @param raisedIn if not 0, the function is two to that power, in an integer of this width
 */
public record Logarithm(boolean roundsUp, int sign, long offset, long least, long most, int raisedIn) {

    static Logarithm unbounded(boolean roundsUp, int sign, long offset, int raisedIn) {
        return new Logarithm(roundsUp, sign, offset, Long.MIN_VALUE, Long.MAX_VALUE, raisedIn);
    }

    Logarithm between(long lowest, long highest) {
        return new Logarithm(roundsUp, sign, offset, lowest, highest, raisedIn);
    }

    /** With the bound that the other has for the smallest inputs, where a constant result is a choice. */
    Logarithm startingAs(Logarithm other) {
        return sign > 0 ? between(other.least, most) : between(least, other.most);
    }

    public boolean isRaised() {
        return raisedIn > 0;
    }

    /** Whether it has a floor or a ceiling. */
    public boolean isBounded() {
        return least != Long.MIN_VALUE || most != Long.MAX_VALUE;
    }

    /** Whether it counts a word's bits, which means something for a negative number too. */
    public boolean countsBits(int width) {
        return !roundsUp && !isRaised() && offset == (sign > 0 ? 1 : width - 1);
    }

    /** In words, such as "the bit length of `x`", for an input of this width. */
    public String describe(String input, int width) {
        String rounded = (roundsUp ? "ceil" : "floor") + "(log2(" + input + "))";
        String shifted = offset == 0 ? rounded : rounded + (offset < 0 ? " - " : " + ") + Math.abs(offset);
        if (countsBits(width)) {
            return (sign > 0 ? "the bit length of " : "the leading zeros of ") + input;
        } else if (!isRaised()) {
            return sign > 0 ? shifted : offset + " - " + rounded;
        } else if (offset == 0) {
            return input + " rounded " + (roundsUp ? "up" : "down") + " to a power of two";
        }
        return !roundsUp && offset == 1 ? "the next power of two above " + input : "2^(" + shifted + ")";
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

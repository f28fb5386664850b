package dev.bitlint.analysis.sign;

import dev.bitlint.analysis.graph.Declared;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import java.util.Comparator;
import java.util.Optional;

/** A reason to expect negative values of an integer, beyond that they cannot be ruled out. It is evidence, not proof. */
public record Negativity(Kind kind, Term source) {
    /** From the strongest down. */
    public enum Kind {
        UNSIGNED("is declared unsigned"),
        HASH("is a hash"),
        RANDOM("is random"),
        SIGNED_BYTE("is a signed byte"),
        NARROWED("is cut from a long that outgrows an int"),
        /** Its code is out of sight, so this is never enough for an error or a fix. */
        NAMED_HASH("is named as a hash"),
        /** It may have any bits, but is as often a small number that was packed into a long or passed as one. */
        PIECE("is cut from a long"),
        /** A constant or a shift sets the top bit, or the word is read from input. */
        TOP_BIT("is a full word"),
        /** {@link Negativity#of} never gives this: such a sign is meant, and only some uses cannot take it. */
        DECLARED("is declared to reach below zero"),
        DIFFERENCE("is a difference"),
        /** A parameter, a field, an element or a result that nothing limits, and that does not serve as a count. */
        OPEN("can be any number, as far as the code shows");

        private final String description;

        Kind(String description) {
            this.description = description;
        }
    }

    /** The strongest reason, if there is any. */
    public static Optional<Negativity> of(Term value) {
        return new NegativitySearch(value).reasonsOf(value).stream().min(Comparator.comparing(Negativity::kind));
    }

    /** Whether a value that its type lets be negative is so in practice. That it is a difference is too little. */
    public static boolean isExpected(Term value) {
        return value.type().bits() < Integer.SIZE
                ? NarrowValues.useSignBit(value) || isDeclaredUnsigned(value)
                : of(value).filter(reason -> !reason.is(Kind.DIFFERENCE)).isPresent();
    }

    /** Whether it is read from a variable or a method whose annotation says that its top bit is no sign. */
    public static boolean isDeclaredUnsigned(Term value) {
        return Declared.isUnsigned(value);
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    /** Whether the value says nothing by its sign, as a hash or a random number does. */
    public boolean isScattered() {
        return kind.compareTo(Kind.NAMED_HASH) <= 0;
    }

    /** Whether the value is spread over all its bits, so that half of all values are negative. */
    public boolean isFullWord() {
        return kind.compareTo(Kind.TOP_BIT) <= 0;
    }

    /** Whether the code itself shows a full word, and not just a name. */
    public boolean isShown() {
        return isFullWord() && !is(Kind.NAMED_HASH);
    }

    /** What to say after the value's name, such as "is a hash". */
    public String description() {
        return kind.description;
    }

    /** The code that shows it, unless there is none or that is the value itself. */
    public Optional<Expr> shownBy(Expr value) {
        return Optional.of(source.expression()).filter(code -> !is(Kind.OPEN) && !code.is(value.written()));
    }
}

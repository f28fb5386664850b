package dev.bitlint.analysis.provenance;

import static dev.bitlint.analysis.provenance.Bit.Plain.ONE;
import static dev.bitlint.analysis.provenance.Bit.Plain.UNKNOWN;
import static dev.bitlint.analysis.provenance.Bit.Plain.ZERO;

import dev.bitlint.analysis.graph.Term;

/** What one bit of a value is. */
public sealed interface Bit {

    enum Plain implements Bit {
        ZERO,
        ONE,
        UNKNOWN
    }

    /** The bit of a source with this index, counted from the lowest. */
    record Copy(Term source, int index) implements Bit {
        boolean hasSourceOf(Copy other) {
            return source.equals(other.source) || source.isSame(other.source);
        }
    }

    /** Whether both are known to be equal in every run. */
    default boolean isSame(Bit other) {
        return this instanceof Copy copy
                ? other instanceof Copy that && copy.index == that.index && copy.hasSourceOf(that)
                : !equals(UNKNOWN) && equals(other);
    }

    default Bit and(Bit other) {
        if (equals(ZERO) || other.equals(ONE) || isSame(other)) {
            return this;
        }
        return other.equals(ZERO) || equals(ONE) ? other : UNKNOWN;
    }

    default Bit or(Bit other) {
        if (equals(ONE) || other.equals(ZERO) || isSame(other)) {
            return this;
        }
        return other.equals(ONE) || equals(ZERO) ? other : UNKNOWN;
    }

    default Bit xor(Bit other) {
        if (equals(ZERO) || other.equals(ZERO)) {
            return or(other);
        }
        return isSame(other) ? ZERO : UNKNOWN;
    }
}

package dev.bitlint.analysis.graph;

import dev.bitlint.ir.Operator;
import java.util.Optional;
import java.util.OptionalLong;

/** A comparison of two numbers. */
public record Relation(Term left, Operator operator, Term right) {
    public Relation mirrored() {
        return new Relation(/* left= */ right, operator.mirrored(), /* right= */ left);
    }

    public Relation negated() {
        return new Relation(left, operator.negated(), right);
    }

    /** The same comparison with this value on the left, if that is one of its sides. */
    public Optional<Relation> from(Term side) {
        return left.isSame(side) ? Optional.of(this) : right.isSame(side) ? Optional.of(mirrored()) : Optional.empty();
    }

    /** The greatest number that the left side may be, if a constant on the right says so. */
    public OptionalLong greatest() {
        return edge(Operator.LESS, Operator.LESS_OR_EQUAL, -1);
    }

    /** The least number that the left side may be, if a constant on the right says so. */
    public OptionalLong least() {
        return edge(Operator.GREATER, Operator.GREATER_OR_EQUAL, 1);
    }

    private OptionalLong edge(Operator strict, Operator inclusive, int inward) {
        OptionalLong limit = right.constant();
        if (limit.isPresent() && operator == strict) {
            return OptionalLong.of(limit.getAsLong() + inward);
        }
        return operator == inclusive || operator == Operator.EQUAL ? limit : OptionalLong.empty();
    }
}

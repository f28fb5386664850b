package dev.bitlint.analysis.graph;

import dev.bitlint.ir.Expr;
import java.util.Optional;

/**
 * Something that every run has passed before it gets to a place. Negations, conjunctions, boolean locals and helpers
 * are taken apart first, so the test is a comparison, or else something that cannot be read further.
 *
 * @param test a condition, or for {@link Kind#CALL} the call
 * @param holds whether the test is true there
 */
public record Guard(Kind kind, Term test, boolean holds) {
    public enum Kind {
        /** The condition of an {@code if}, a {@code ?:}, an {@code &&} or an {@code ||} whose other way is an ordinary one. */
        BRANCH,
        /** A condition whose other way throws, here or in a method that was called to check it. */
        CHECK,
        ASSERTION,
        /** The condition of a loop: true inside it, and false after it. */
        LOOP,
        /** A call that got the value and whose code is out of sight, so that it may have checked anything. */
        CALL
    }

    /** What it says of two numbers. */
    public Optional<Relation> relation() {
        if (!(test.expression() instanceof Expr.Binary comparison)
                || !comparison.operator().isComparison()
                || comparison.left().type().isFloating()) {
            return Optional.empty();
        }
        Relation written = new Relation(test.left(), comparison.operator(), test.right());
        return Optional.of(holds ? written : written.negated());
    }

    /** What it says of this very value, which stands on the left. */
    public Optional<Relation> relationOf(Term value) {
        return relation().flatMap(relation -> relation.from(value));
    }
}

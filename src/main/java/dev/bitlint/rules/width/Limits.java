package dev.bitlint.rules.width;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.arithmetic;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Relation;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A chain of tests that picks a width for a number, in which one limit is off by one. */
record Limits(Term test, Check check) {
    /** A test that tells the numbers from {@code first} up from those below. */
    private record Limit(Term test, Term value, long first) {
        boolean isExact() {
            return isEndOfWidth(first);
        }
    }

    /** Whether a constant can be the bound of such a test. */
    static boolean isNearEnd(long bound) {
        return isEndOfWidth(bound) || isEndOfWidth(bound + 1);
    }

    private static boolean isEndOfWidth(long first) {
        int bits = Long.numberOfTrailingZeros(first);
        return first > 1 && Long.bitCount(first) == 1 && (bits % 8 == 0 || bits % 7 == 0);
    }

    void inspect() {
        Limit odd = limitOf(test).filter(limit -> !limit.isExact()).orElse(null);
        if (odd == null || !(isEndOfWidth(odd.first - 1) || isEndOfWidth(odd.first + 1))) {
            return;
        }
        long meant = isEndOfWidth(odd.first - 1) ? odd.first - 1 : odd.first + 1;
        int group = Long.numberOfTrailingZeros(meant) % 8 == 0 ? 8 : 7;
        List<Limit> others = test.neighbours().stream()
                .flatMap(other -> limitOf(other).stream())
                .filter(other -> other.value.isSame(odd.value) && !other.test.equals(test))
                .toList();
        List<Limit> exact = others.stream()
                .filter(other -> other.isExact() && Long.numberOfTrailingZeros(other.first) % group == 0)
                .toList();
        // The greatest value of the first width often marks a longer form, as the greatest of any width may mark none.
        boolean mayBeMark = odd.first < meant
                && (exact.size() < others.size() || exact.stream().anyMatch(other -> other.first > meant));
        if (exact.stream().map(Limit::first).distinct().count() >= 2
                && !mayBeMark
                && exact.stream().noneMatch(other -> other.first == meant)) {
            long edge = Math.min(odd.first, meant);
            check.warning(
                            test.expression(),
                            quote(test.expression()) + " is off by one: " + edge
                                    + (odd.first > meant ? " does not fit " : " still fits ")
                                    + Long.numberOfTrailingZeros(meant) + " bits")
                    .because(
                            "the other limits are those of whole widths",
                            exact.get(0).test.expression());
        }
    }

    private static Optional<Limit> limitOf(Term test) {
        if (!(test.expression() instanceof Expr.Binary code
                && code.operator().isComparison()
                && !code.operator().isEquality())) {
            return Optional.empty();
        }
        Relation written = new Relation(test.left(), code.operator(), test.right());
        Relation relation = written.left().constant().isPresent() ? written.mirrored() : written;
        if (relation.right().isConstant(0)
                && arithmetic("compareUnsigned", any(), any()).matches(relation.left())) {
            relation = new Relation(
                    relation.left().left(), relation.operator(), relation.left().right());
        }
        Term value = relation.left();
        OptionalLong first = relation.least().isPresent()
                ? relation.least()
                : relation.negated().least();
        return first.stream()
                .filter(number -> number > 1)
                .mapToObj(number -> new Limit(test, value, number))
                .findFirst();
    }
}

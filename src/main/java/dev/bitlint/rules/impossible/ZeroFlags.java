package dev.bitlint.rules.impossible;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Trait;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The part of {@link ImpossibleBitTest} that finds a test for a flag whose value is 0, such as a {@code READ_ONLY} mode. */
final class ZeroFlags {
    private static final Pattern MASKED = and(varying("word"), any("flag").where(ZeroFlags::mayBeZeroFlag));

    private ZeroFlags() {}

    static boolean report(Term and, Check check) {
        Match found = MASKED.when(match ->
                        isTested(and, match.get("flag")) && isDeclaredZero(match.get("flag"), match.get("word")))
                .match(and)
                .orElse(null);
        if (found != null) {
            check.warning(
                            and.expression(),
                            quote(found.get("flag").expression()) + " is 0, so " + quote(and.expression())
                                    + " tests nothing")
                    .because("mask the field that it is a value of, and compare the result with it");
        }
        return found != null;
    }

    private static boolean mayBeZeroFlag(Term flag) {
        return flag.variable().orElse(null) instanceof Field field
                && field.has(Trait.STATIC)
                && (flag.isConstant(0) || !field.has(Trait.FINAL));
    }

    private static boolean isTested(Term and, Term flag) {
        return equality(it(), constant(0).or(same(flag)))
                .or(ordering(it(), constant(0)))
                .isAround(and);
    }

    /**
     * A zero that is computed, that has no flags beside it, or that is declared after them, may be a setting which
     * another edition changes. A mode that is 0 starts its series.
     */
    private static boolean isDeclaredZero(Term flag, Term word) {
        Field field = (Field) flag.variable().orElseThrow();
        Term declared = flag.unwidened(Reach.PROGRAM);
        if (field.unit().isEmpty()) {
            return flag.isConstant(0);
        } else if (!declared.isConstant(0)
                || !(declared.expression() instanceof Expr.Literal || declared.is(Operator.SHIFT_LEFT))) {
            return false;
        }
        Pattern sibling = any().where(other -> other.variable().orElse(null) instanceof Field named
                && named.owner().equals(field.owner())
                && named.has(Trait.FINAL) == field.has(Trait.FINAL)
                && other.unwidened(Reach.PROGRAM).constant().orElse(0) != 0);
        List<Integer> lines = and(it(), sibling.as("other").or(complement(sibling.as("other"))))
                .among(Stream.concat(Mentions.usesOf(word).stream(), word.usesInFile().stream())
                        .toList())
                .map(found ->
                        found.get("other").unwidened(Reach.PROGRAM).expression().line())
                .toList();
        return !lines.isEmpty()
                && Collections.max(lines) >= declared.expression().line()
                && !isCleared(flag, word);
    }

    /** Code that clears it knows it for a single bit, which this edition has turned off. */
    private static boolean isCleared(Term flag, Term word) {
        return and(it(), complement(any().where(other -> other.variable().equals(flag.variable()))))
                .among(word.usesInFile())
                .findAny()
                .isPresent();
    }
}

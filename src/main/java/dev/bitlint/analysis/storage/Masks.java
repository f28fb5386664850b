package dev.bitlint.analysis.storage;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.negation;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.varying;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds where a value serves as the mask of an {@code &}. */
public final class Masks {
    /** {@code x & (x - 1)} tests or changes x, and masks nothing. */
    public static final Pattern CLEARS_LOWEST_BIT = and(any("x"), plus(any("x"), -1));

    /** {@code x & -x} picks one bit of x, and masks nothing either. */
    public static final Pattern KEEPS_LOWEST_BIT = and(any("x"), negation(any("x")));

    private static final Pattern MASKING = and(varying("masked").where(Masks::isNoSelector), it().or(complement(it())))
            .where(and -> !CLEARS_LOWEST_BIT.matches(and) && !KEEPS_LOWEST_BIT.matches(and));

    private Masks() {}

    /** In {@code sign >> 63 & n} the sign is the mask, and picks n or nothing. */
    private static boolean isNoSelector(Term operand) {
        return operand.localValue().min() != -1 || operand.localValue().max() != 0;
    }

    /** The operations in which the value is a mask, plain or complemented. */
    public static Stream<Term> among(List<Use> uses) {
        return MASKING.among(uses.stream()
                        .filter(use -> use.is(Operator.AND) || use.user() instanceof Expr.Unary)
                        .toList())
                .map(match -> match.get(Patterns.WHOLE));
    }

    /** An {@code &} in the file with this mask, under any of its names or computed again from its size. */
    public static Optional<Term> firstWith(Term mask) {
        return among(mask.usesInFile())
                .findFirst()
                .or(() -> mask.sources(Reach.PROGRAM).stream()
                        .flatMap(source -> Sizes.behind(source).stream())
                        .flatMap(size -> Sizes.masksAmong(Sizes.usesOf(size)))
                        .flatMap(again -> among(again.uses(Reach.PROGRAM)))
                        .findFirst());
    }

    /** Whether a number is 2^k - 1 with k at least 1. */
    public static boolean isLow(long number) {
        return number > 0 && (number & (number + 1)) == 0;
    }
}

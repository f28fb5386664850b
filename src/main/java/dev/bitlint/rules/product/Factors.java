package dev.bitlint.rules.product;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.divide;
import static dev.bitlint.analysis.pattern.Patterns.narrowed;
import static dev.bitlint.analysis.pattern.Patterns.remainder;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.varying;

import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.api.Check;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The factors of an int product, and how large they can make it. */
final class Factors {
    private static final int MOST_FACTORS = 16;

    /** A span within one routine, a part of a larger number, or a long that was cast because it is small. */
    private static final Pattern REDUCED = subtract(varying("end"), varying("start"))
            .where(span ->
                    !span.operands().stream().allMatch(end -> end.variable().orElse(null) instanceof Field))
            .or(divide(any(), any()))
            .or(remainder(any(), any()))
            .or(narrowed(any()));

    private Factors() {}

    static Optional<Witness> witnessOf(Expr.Binary code, List<Term> factors, boolean passesSignTest, Check check) {
        return Witnesses.shownAs(check.flow(), Type.LONG, code, sample -> {
            sample.require(!passesSignTest || sample.of(code) >= 0);
            return factors.stream().mapToLong(sample::of).reduce(1, Math::multiplyExact);
        });
    }

    static int bitsOfLargest(List<Term> factors) {
        return factors.stream()
                .map(factor -> BigInteger.valueOf(largestOf(factor)))
                .reduce(BigInteger.ONE, BigInteger::multiply)
                .bitLength();
    }

    static List<Term> factorsOf(Term product) {
        List<Term> factors = new ArrayList<>(product.operands());
        for (int at = 0; at < factors.size() && factors.size() < MOST_FACTORS; ) {
            if (factors.get(at).is(Operator.MULTIPLY)) {
                factors.addAll(factors.remove(at).operands());
            } else {
                at++;
            }
        }
        return factors;
    }

    /** A constant, or a static field that lacks {@code final} but never changes. */
    static OptionalLong fixedValueOf(Term factor) {
        return factor.constant().isEmpty()
                        && factor.variable().orElse(null) instanceof Field field
                        && field.has(Trait.STATIC)
                        && factor.value().isConstant()
                ? OptionalLong.of(factor.value().constant())
                : factor.constant();
    }

    /** Signs of a limit that its value does not show. */
    static boolean isKeptSmall(Term factor) {
        return REDUCED.matches(factor)
                || factor.guards().stream()
                        .filter(guard -> guard.kind() != Guard.Kind.LOOP)
                        .flatMap(guard -> guard.relationOf(factor).stream())
                        .anyMatch(limit -> limit.right().constant().isEmpty()
                                && (limit.operator() == Operator.LESS || limit.operator() == Operator.LESS_OR_EQUAL));
    }

    /** What is seen to be stored in a field or passed to a helper proves nothing, but shows what is meant. */
    private static long largestOf(Term factor) {
        long proven = magnitude(factor.value());
        return Math.min(
                proven,
                factor.sources(Reach.PROGRAM).stream()
                        .mapToLong(source -> magnitude(source.value()))
                        .max()
                        .orElse(proven));
    }

    /** A number that is only bounded above is a quantity that was checked. */
    static long magnitude(Value value) {
        return Math.abs(value.max() > 0 ? value.max() : value.min());
    }
}

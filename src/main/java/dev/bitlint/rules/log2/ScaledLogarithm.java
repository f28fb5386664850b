package dev.bitlint.rules.log2;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code ceil(count * log(base) / log(2))}: the bits that so many digits need, which rounding can make one too many. */
record ScaledLogarithm(Flow flow, Expr.Call ceiling, Expr base, Expr count) {
    private static final int MOST_BITS = 8;
    private static final int MOST_DIGITS = 64;

    static void check(Expr.Call ceiling, Check check) {
        if (!JdkMethods.isArithmetic(ceiling, "ceil")) {
            return;
        }
        List<Expr> inputs = new ArrayList<>();
        collectIntegers(check.flow().term(ceiling.argument(0)), ceiling.routine(), inputs);
        if (inputs.size() == 2
                && !inputs.get(0).is(inputs.get(1))
                && inputs.stream().allMatch(input -> input.routine().equals(ceiling.routine()))) {
            Stream.of(0, 1)
                    .map(at -> new ScaledLogarithm(check.flow(), ceiling, inputs.get(at), inputs.get(1 - at)))
                    .filter(found -> found.gives(4, 3, 6) && found.gives(3, 2, 4) && found.gives(10, 5, 17))
                    .forEach(found -> found.report(check));
        }
    }

    /** The integers that a floating-point number is computed from, other than constants. */
    private static void collectIntegers(Term real, Routine routine, List<Expr> found) {
        if (!real.type().isIntegral()) {
            real.operands().forEach(operand -> collectIntegers(operand, routine, found));
        } else if (real.constant().isEmpty()) {
            found.add(real.trail(Reach.ROUTINE).stream()
                    .map(Term::expression)
                    .filter(copy -> copy.routine().equals(routine))
                    .findFirst()
                    .orElse(real.expression()));
        }
    }

    private void report(Check check) {
        for (int bits = 1; bits <= MOST_BITS; bits++) {
            for (int digits = 1; digits <= MOST_DIGITS; digits++) {
                if (gives(1L << bits, digits, bits * digits + 1)
                        && flow.value(base).contains(1L << bits)
                        && flow.value(count).contains(digits)) {
                    check.warning(
                                    ceiling,
                                    "this expression computes ceil(" + quote(count) + " * log2(" + quote(base)
                                            + ")), but gives " + (bits * digits + 1) + " for " + digits + " * log2("
                                            + (1L << bits) + ")")
                            .because("floating-point numbers round, and there that tips the result")
                            .because("where the base is a power of two, multiply by its `numberOfTrailingZeros`");
                    return;
                }
            }
        }
    }

    private boolean gives(long radix, long digits, double bits) {
        Map<Site, Datum> given = new HashMap<>(Map.of(
                base.site(), Datum.of(Value.constant(base.type().width(), radix)),
                count.site(), Datum.of(Value.constant(count.type().width(), digits))));
        // Floating-point locals hold parts of the formula.
        for (Expr.LocalAccess read : ceiling.routine().body().all(Expr.LocalAccess.class)) {
            Expr part = read.local().initializer();
            if (part != null && read.type().isFloating() && read.local().isNeverAssigned()) {
                flow.run(part, Map.of(), given).result().ifPresent(datum -> given.put(read.site(), datum));
            }
        }
        return flow.run(ceiling, Map.of(), given).result().equals(Optional.of(new Datum.Real(bits, bits)));
    }
}

package dev.bitlint.rules.narrowing;

import dev.bitlint.ir.Type;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.narrowed;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import java.util.List;

/** A big number that is cut to a long, which is then tested for fitting an int. */
final class BigCut {
    

    private BigCut() {}

    /** Such as a comparison or a count of bits or digits. The sign is no measure, but cannot be told from one. */
    private static boolean measures(Expr.Call other, Expr.Call cut) {
        return other.method().owner().name().startsWith("java.math.") && !other.is(cut)
                && (other.type().is(Type.Kind.INT) || other.type().is(Type.Kind.BOOLEAN));
    }

    static void inspect(Term cut, Check check) {
        Expr.Call call = (Expr.Call) cut.expression();
        Pattern fits = equality(
                        it(),
                        narrowed(any().where(
                                        whole -> whole.sources(Reach.ROUTINE).contains(cut))))
                .or(ordering(it(), constant(Integer.MAX_VALUE)));
        Expr number = call.target();
        if (number == null
                || !JdkMethods.isOfJdk(call)
                || call.routine().body().all(Expr.Call.class).stream()
                        .anyMatch(other -> measures(other, call))) {
            return;
        }
        fits.among(cut.uses(Reach.ROUTINE).stream()
                        .filter(use -> use.comparison().isPresent())
                        .toList())
                .findFirst()
                .ifPresent(test -> check.warning(
                                call,
                                "the range of " + quote(number) + " is checked only after `" + call.name()
                                        + "` has cut it")
                        .because(
                                "a number that is far too large can pass",
                                test.get(Patterns.WHOLE).expression())
                        .because("call `" + call.name() + "Exact`, or check `bitLength` first"));
    }
}

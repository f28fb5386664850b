package dev.bitlint.rules.narrowing;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.narrowed;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Type;

/** A big number that is cut to a long, which is then tested for fitting an int. */
final class BigCut {

    private BigCut() {}

    /** As a comparison with another big number does, or a count of bits or digits. */
    private static boolean measures(Expr.Call asked, Flow flow) {
        return asked.method().owner().name().startsWith("java.math.")
                && (flow.contract(asked).range().isNonNegative()
                        || (!asked.arguments().isEmpty() && asked.type().isIntegralOrBoolean()));
    }

    /** It is made from no more bytes than a long has. */
    private static boolean isOfOneWord(Term number) {
        return number.expression() instanceof Expr.Call made
                && made.isConstructor()
                && made.arguments().stream()
                        .anyMatch(bytes -> bytes.type().is(Type.Kind.ARRAY)
                                && number.part(bytes).length().max() <= Long.BYTES);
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
                || cut.part(number).sources(Reach.ROUTINE).stream().allMatch(BigCut::isOfOneWord)
                || call.routine().body().all(Expr.Call.class).stream()
                        .anyMatch(other -> measures(other, check.flow()))) {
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

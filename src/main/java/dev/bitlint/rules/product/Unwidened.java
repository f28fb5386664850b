package dev.bitlint.rules.product;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.call;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.analysis.sign.UnsignedUses;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import dev.bitlint.knowledge.Tag;
import java.util.List;
import java.util.Optional;

/** Products that stay ints although their use shows that they can overflow. */
final class Unwidened {
    /** A bound beyond this is only that of the type. */
    private static final long LARGEST_BOUND = 1 << 30;

    private Unwidened() {}

    /** A size whose factors have stated ranges, and that is allocated, or tested by its sign although it can wrap right round. */
    static void checkSize(Term product, Expr.Binary code, List<Term> factors, Check check) {
        if (Factors.bitsOfLargest(factors) < Integer.SIZE) {
            return;
        }
        List<Use> uses = product.uses(Reach.PROGRAM);
        boolean isTested = SignChecks.isAmong(uses);
        if (isTested
                ? Factors.bitsOfLargest(factors) > Integer.SIZE
                : uses.stream().anyMatch(UnsignedUses::isLength)) {
            Factors.witnessOf(code, factors, isTested, check)
                    .ifPresent(witness -> check.warning(
                                    code,
                                    quote(code) + " can overflow an int"
                                            + (isTested
                                                    ? " so far that it is positive again, and passes the test of its sign"
                                                    : ", and is then the size of an allocation"))
                            .witness(Optional.of(witness))
                            .because("compute it as a long, and check that"));
        }
    }

    static boolean hasStatedRanges(List<Term> factors) {
        return factors.stream().allMatch(Unwidened::hasStatedRange);
    }

    /** It is a constant, is clamped, or is a narrow field of the input. */
    private static boolean hasStatedRange(Term factor) {
        return factor.constant().isPresent()
                || (factor.parts().stream()
                                .anyMatch(part -> part.contract().has(Tag.DATA)
                                        || part.as(Expr.Call.class)
                                                .filter(call -> JdkMethods.isArithmetic(call, "min"))
                                                .isPresent())
                        && factor.localValue().isNonNegative()
                        && factor.localValue().max() <= LARGEST_BOUND);
    }
}

package dev.bitlint.rules.mask;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import java.util.List;

/** An {@code &} that stands for a remainder, with a mask that is not a power of two minus one. */
public final class MaskNotPowerOfTwo implements Rule {
    @Override
    public String id() {
        return "mask-not-power-of-two";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(Subscription.operator(Operator.AND));
    }

    @Override
    public void check(Node node, Check check) {
        Term and = check.flow().term((Expr) node);
        if (!and.type().isIntegral() || Masks.CLEARS_LOWEST_BIT.matches(and)) {
            return;
        }
        for (Masking masking : List.of(
                new Masking(and, and.left(), and.right(), check), new Masking(and, and.right(), and.left(), check))) {
            if (masking.masked().constant().isEmpty()
                    && (Roundings.report(masking)
                            || WholeSizes.report(masking)
                            || LoneBits.report(masking)
                            || OddSizes.report(masking))) {
                return;
            }
        }
    }
}

package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.operator;

import dev.bitlint.analysis.Flow;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.edit.MaskEdits;
import dev.bitlint.flow.masks.Remainder;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.List;

/** A remainder by a power of two, which an {@code &} computes without dividing. */
final class ModuloByPowerOfTwo implements Rule {
    @Override
    public String id() {
        return "modulo-by-power-of-two";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(operator(Operator.REMAINDER), call("floorMod", "remainderUnsigned"));
    }

    @Override
    public boolean enabledByDefault() {
        return false;
    }

    @Override
    public void check(Node node, Check check) {
        Flow flow = check.flow();
        Remainder remainder = Remainder.of(node).orElse(null);
        if (remainder == null
                || !remainder.whole().type().isIntegral()
                || flow.constant(remainder.whole()).isPresent()) {
            return;
        }
        Expr divisor = remainder.divisor();
        Value size = flow.value(divisor);
        // Unlike %, the two methods agree with & on negative dividends too.
        boolean isMethod = remainder.whole() instanceof Expr.Call && size.isNonNegative();
        if (!size.isPowerOfTwo()
                || size.max() < 2
                || !(isMethod || flow.value(remainder.dividend()).isNonNegative())) {
            return;
        }
        Draft draft = check.note(
                        node, quote(divisor) + " is a power of two, so `&` gives this remainder without dividing")
                .because(
                        size.isConstant()
                                ? "for a constant divisor the gain is under a nanosecond"
                                : "for a variable divisor `&` is about six times as fast");
        if (size.contains(0) || (remainder.whole() instanceof Expr.Call && !isMethod)) {
            draft.because("there is no automatic fix, because the divisor is not proven to be positive");
        } else {
            draft.equivalent(rewrite -> MaskEdits.toMask(rewrite, remainder, MaskEdits.maskOf(divisor, size)));
        }
    }
}

package dev.bitlint.rules;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.remainder;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.edit.MaskEdits;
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
        return List.of(Subscription.operator(Operator.REMAINDER), Subscription.call("floorMod", "remainderUnsigned"));
    }

    @Override
    public boolean enabledByDefault() {
        return false;
    }

    @Override
    public void check(Node node, Check check) {
        Term whole = check.flow().term((Expr) node);
        if (!whole.type().isIntegral()
                || !remainder(any(), any()).matches(whole)
                || whole.constant().isPresent()) {
            return;
        }
        Expr divisor = whole.right().expression();
        Value size = whole.right().value();
        // Unlike %, the two methods agree with & on negative dividends too.
        boolean takesAnySign = node instanceof Expr.Call && size.isNonNegative();
        if (!size.isPowerOfTwo()
                || size.max() < 2
                || !(takesAnySign || whole.left().value().isNonNegative())) {
            return;
        }
        Draft draft = check.note(
                        node, quote(divisor) + " is a power of two, so `&` gives this remainder without dividing")
                .because(
                        size.isConstant()
                                ? "for a constant divisor the gain is under a nanosecond"
                                : "for a variable divisor `&` is about six times as fast");
        if (size.contains(0) || (node instanceof Expr.Call && !takesAnySign)) {
            draft.because("there is no automatic fix, because the divisor is not proven to be positive");
        } else {
            draft.equivalent(rewrite -> MaskEdits.toMask(rewrite, whole.expression(), MaskEdits.maskOf(divisor, size)));
        }
    }
}

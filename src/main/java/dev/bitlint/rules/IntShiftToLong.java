package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.operator;

import dev.bitlint.analysis.Flow;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.WideningEdits;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.signs.Widening;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** An int {@code <<} whose result is widened, so that bits are lost or the sign is set before there is room for them. */
final class IntShiftToLong implements Rule {

    @Override
    public String id() {
        return "int-shift-to-long";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(operator(Operator.SHIFT_LEFT).ofType(Type.Kind.INT));
    }

    @Override
    public void check(Node node, Check check) {
        if (!(node instanceof Expr.Binary shift
                        && shift.is(Operator.SHIFT_LEFT)
                        && shift.type().is(Type.Kind.INT))
                || shift.isCompound()) {
            return;
        }
        Flow flow = check.flow();
        Widening widening = Widening.of(flow, shift).orElse(null);
        if (widening == null || !widening.mayOverflow(flow, shift) || !widening.isNeededAsLong(flow)) {
            return;
        }
        Optional<Witness> witness = Witnesses.shownAs(flow, Type.LONG, shift, sample -> {
            long distance = sample.of(shift.right());
            sample.require(distance >= 0 && distance < Long.SIZE);
            return sample.of(shift.left()) << distance;
        });
        if (witness.isEmpty()) {
            return;
        }
        Value distance = flow.value(shift.right());
        boolean sure = distance.max() == Long.SIZE - 1
                || (distance.isConstant()
                        && (distance.max() >= Integer.SIZE || flow.value(shift).isConstant()));
        Draft draft = check.fault(
                        shift, quote(shift) + " is computed in 32 bits and only then widened to a long", sure, witness)
                .explains(shift);
        if (widening.isDirect()) {
            draft.repair(rewrite -> WideningEdits.widen(rewrite, shift.left()));
        } else {
            draft.because("it becomes a long", widening.cast())
                    .because("make the variables on the way long, and the shift too");
        }
    }
}

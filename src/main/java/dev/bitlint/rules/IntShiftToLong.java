package dev.bitlint.rules;

import static dev.bitlint.rules.check.Quotes.quote;

import dev.bitlint.finding.Witness;
import dev.bitlint.flow.Flow;
import dev.bitlint.flow.Trigger;
import dev.bitlint.flow.Widening;
import dev.bitlint.flow.signs.SmallDistances;
import dev.bitlint.flow.tree.Expr;
import dev.bitlint.flow.tree.Node;
import dev.bitlint.flow.tree.Operator;
import dev.bitlint.flow.tree.Type;
import dev.bitlint.rules.check.Check;
import dev.bitlint.rules.check.Draft;
import dev.bitlint.rules.check.Rule;
import dev.bitlint.rules.check.Witnesses;
import dev.bitlint.rules.edit.WideningEdits;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** An int {@code <<} whose result is widened, so that bits are lost or the sign is set before there is room for them. */
final class IntShiftToLong implements Rule {

    /** An operand with a bound beyond this is a length or a counter, and that one could overflow is no evidence. */
    private static final long LARGEST_FIELD = 0xFF_FFFF;

    /** From here on even a modest number overflows: 2048 megabytes, or a timestamp. The top byte's place takes a small field. */
    private static final int LARGE_DISTANCE = 20;

    @Override
    public String id() {
        return "int-shift-to-long";
    }

    @Override
    public List<Trigger> triggers() {
        return List.of(Trigger.anyOf("<<"));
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
        if (widening == null || !mayOverflow(flow, shift, widening) || !isNeededAsLong(flow, widening)) {
            return;
        }
        Optional<Witness> witness = Witnesses.shownAs(Type.LONG, flow, shift, sample -> {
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

    /** An int variable that is later scaled is a size, which its author knew to fit. */
    private static boolean isNeededAsLong(Flow flow, Widening widening) {
        boolean isScaled = widening.cast().parent() instanceof Expr.Binary use
                && !use.operator().isBitwise()
                && !use.operator().isShift();
        boolean isIntAgain = widening.cast().parent() instanceof Expr.Call min
                && min.name().equals("min")
                && (min.parent() instanceof Expr.Cast cut
                        ? cut.narrows()
                        : min.parent() instanceof Expr.Call exact
                                && exact.name().equals("toIntExact"));
        return (widening.isDirect() || !isScaled) && !isIntAgain && flow.keepsBits(widening.cast(), Widening.HIGH_HALF);
    }

    private static boolean mayOverflow(Flow flow, Expr.Binary shift, Widening widening) {
        Value operand = flow.value(shift.left()).resize(Long.SIZE);
        Value distance = flow.value(shift.right());
        if (distance.max() >= Integer.SIZE) {
            return distance.max() < Long.SIZE || !SmallDistances.isTakenToBeSmall(flow, shift);
        }
        boolean isField = operand.min() >= -LARGEST_FIELD && operand.max() <= LARGEST_FIELD;
        boolean fits =
                Value.range(Long.SIZE, Integer.MIN_VALUE, Integer.MAX_VALUE).includes(operand.shiftLeft(distance));
        boolean leavesLittleRoom =
                distance.isConstant() && distance.constant() >= LARGE_DISTANCE && distance.constant() % Byte.SIZE != 0;
        return widening.isDirect() && (isField || leavesLittleRoom) && !fits;
    }
}

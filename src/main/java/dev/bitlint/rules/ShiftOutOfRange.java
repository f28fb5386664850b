package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.shift;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Sample;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.bits.BracketOperands;
import dev.bitlint.flow.bits.ExcessDistance;
import dev.bitlint.flow.bits.MeantWraps;
import dev.bitlint.flow.bits.OverlongShifts;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ToLongFunction;

/** A shift whose distance is, or provably reaches, the width of the value that it shifts. */
final class ShiftOutOfRange implements Rule {
    @Override
    public String id() {
        return "shift-out-of-range";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(shift());
    }

    @Override
    public void check(Node node, Check check) {
        if (!(node instanceof Expr.Binary shift
                && shift.operator().isShift()
                && shift.type().isIntegral())) {
            return;
        }
        Flow flow = check.flow();
        OptionalLong constant = flow.constant(shift.right());
        if (constant.isEmpty()) {
            ExcessDistance.of(flow, shift)
                    .filter(found -> !MeantWraps.isMeant(flow, shift, found.distance()))
                    .ifPresent(found -> report(shift, found.distance(), found.isCertain(), check)
                            .ifPresent(
                                    draft -> draft.because("the distance reaches " + found.distance(), found.cause())));
        } else if (OverlongShifts.isTooFar(flow, shift)
                && flow.isReachable(shift.left())
                && OverlongShifts.neighbour(flow, shift, -1).isEmpty()) {
            report(shift, constant.getAsLong(), true, check).ifPresent(draft -> {
                for (Optional<Expr.Binary> next = OverlongShifts.neighbour(flow, shift, 1);
                        next.isPresent();
                        next = OverlongShifts.neighbour(flow, next.get(), 1)) {
                    draft.through(next.get());
                }
            });
        }
    }

    private static Optional<Draft> report(Expr.Binary shift, long distance, boolean certain, Check check) {
        int width = shift.type().width();
        Expr.Cast narrowing = OverlongShifts.earlyCast(shift, distance);
        ToLongFunction<Sample> meant = sample -> {
            sample.require(sample.of(shift.right()) == distance);
            return narrowing == null
                    ? unwrapped(shift, sample.of(shift.left()), distance)
                    : Witnesses.cut(
                            BracketOperands.shifted(
                                    shift, narrowing.operand(), sample.of(narrowing.operand()), distance),
                            narrowing.type());
        };
        Optional<Witness> witness = shift.is(Operator.SHIFT_LEFT) && distance < Long.SIZE
                ? Witnesses.shownAs(check.flow(), Type.LONG, shift, meant)
                : Witnesses.ofBits(check.flow(), shift, meant);
        if (witness.isEmpty()) {
            return Optional.empty();
        }
        String message = quote(shift) + " shifts " + (width == Long.SIZE ? "a long" : "an int") + " by " + distance
                + ", which Java takes as " + distance % width;
        Draft draft = check.fault(shift, message, certain, witness).explains(shift);
        if (narrowing != null) {
            draft.because("the cast comes before the shift")
                    .repair(rewrite -> rewrite.bracket(
                            narrowing.operand().site().outerStart(),
                            shift.site().end()));
        }
        return Optional.of(draft);
    }

    /** The result if the distance did not wrap. */
    private static long unwrapped(Expr.Binary shift, long value, long distance) {
        if (shift.is(Operator.SHIFT_LEFT)) {
            return distance < Long.SIZE ? value << distance : 0;
        }
        return shift.is(Operator.SHIFT_RIGHT) && value < 0 ? -1 : 0;
    }
}

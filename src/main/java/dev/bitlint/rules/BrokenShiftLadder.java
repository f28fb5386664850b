package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.node;
import static dev.bitlint.api.Subscription.shift;

import dev.bitlint.analysis.Flow;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.bits.BitLayout;
import dev.bitlint.flow.bits.BracketOperands;
import dev.bitlint.flow.bits.Ladder;
import dev.bitlint.flow.bits.LadderBreaks;
import dev.bitlint.flow.bits.Ladders;
import dev.bitlint.flow.bits.LoopedLadder;
import dev.bitlint.flow.bits.Rung;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Uses;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A run of bytes taken out of a word or put into one, with one step off, repeated or missing. */
final class BrokenShiftLadder implements Rule {
    @Override
    public String id() {
        return "broken-shift-ladder";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(
                node(Expr.Binary.class).inRoutineWith(shift()),
                node(Stmt.Block.class).inRoutineWith(shift()),
                node(Stmt.Case.class).inRoutineWith(shift()));
    }

    @Override
    public void check(Node node, Check check) {
        Flow flow = check.flow();
        List<Ladder> ladders = List.of();
        if (node instanceof Expr.Binary shift && shift.operator().isShift() && LoopedLadder.stepsByOne(flow, shift)) {
            reportLoop(shift, check);
        } else if (node instanceof Expr.Binary whole) {
            ladders = Ladders.joinedBy(flow, whole);
        } else if (node instanceof Stmt.Block block) {
            ladders = Ladders.among(flow, block.statements());
        } else if (node instanceof Stmt.Case branch) {
            ladders = Ladders.among(flow, branch.body());
        }
        for (Ladder ladder : ladders) {
            LadderBreaks.in(flow, ladder).ifPresent(found -> report(ladder, found, check));
        }
    }

    private static void reportLoop(Expr.Binary shift, Check check) {
        Optional<Witness> witness = Witnesses.ofBits(check.flow(), shift, sample -> {
            long count = sample.of(shift.right());
            sample.require(count > 0 && count < shift.type().width() / Byte.SIZE);
            return BracketOperands.shifted(shift, shift, sample.of(shift.left()), count * Byte.SIZE);
        });
        if (witness.isPresent()) {
            check.warning(
                            shift,
                            quote(shift.right()) + " counts bytes, so " + quote(shift)
                                    + " moves each byte by one bit and not by eight")
                    .witness(witness)
                    .because("the distance should be eight times the byte's place in the word");
        }
    }

    /** A mask that was copied along with the distance would have to change too. */
    private static boolean isOnlyDistanceWrong(Flow flow, Expr.Binary shift, Ladder.Break found) {
        Expr masked =
                Uses.of(shift) instanceof Expr.Binary mask && mask.is(Operator.AND) && shift.is(Operator.SHIFT_LEFT)
                        ? mask.other(shift)
                        : shift.left();
        int lane = BitLayout.written(flow, masked).trailingZeros();
        return flow.isConstant(shift.right(), found.rung().distance()) && (lane == 0 || lane == found.expected());
    }

    private static void report(Ladder ladder, Ladder.Break found, Check check) {
        Rung rung = found.rung();
        String message = switch (found.flaw()) {
            case OFF -> quote(rung.node()) + " is out of step: the ladder calls for a shift by " + found.expected();
            case REPEATED ->
                quote(rung.node()) + " repeats a step: the ladder calls for a shift by " + found.expected();
            case DOUBLED -> "the ladder has two shifts by " + rung.distance() + " and none by " + found.expected();
            case MISSING -> "the ladder has no shift by " + found.expected() + " before " + quote(rung.node());
            case SOURCE ->
                quote(rung.index().isPresent() ? rung.place() : rung.node())
                        + " is out of step with the other bytes of the ladder";
        };
        Optional<Witness> witness = Optional.empty();
        Expr.Binary shift =
                rung.node() instanceof Expr.Binary step && step.operator().isShift() ? step : null;
        boolean hasWrongDistance = found.flaw() == Ladder.Flaw.OFF || found.flaw() == Ladder.Flaw.REPEATED;
        if (shift != null && hasWrongDistance && isOnlyDistanceWrong(check.flow(), shift, found)) {
            witness = Witnesses.ofBits(
                    check.flow(),
                    shift,
                    sample -> BracketOperands.shifted(shift, shift, sample.of(shift.left()), found.expected()));
        }
        Draft draft = check.fault(ladder.first(), message, ladder.rungs().size() > 3 && ladder.hasOnePlace(), witness)
                .through(ladder.last())
                .explains(
                        Uses.of(rung.node()) instanceof Expr.Binary mask && mask.is(Operator.AND) ? mask : rung.node())
                .because(ladder.rungs().stream()
                        .map(each -> Long.toString(each.distance()))
                        .collect(Collectors.joining(
                                ", ",
                                "its distances are ",
                                "; see line " + rung.node().line())));
        if (witness.isPresent() && shift != null && shift.right().written() instanceof Expr.Literal distance) {
            draft.repair(rewrite -> rewrite.replace(distance, Code.atom(Long.toString(found.expected()))));
        }
    }
}

package dev.bitlint.rules.ladder;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.routine;
import static dev.bitlint.api.Subscription.shift;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.shifts.Shifts;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.rules.ladder.LadderBreaks.Break;
import dev.bitlint.rules.ladder.LadderBreaks.Flaw;
import dev.bitlint.rules.ladder.Ladders.Ladder;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A run of bytes taken out of a word or put into one, with one step off, repeated or missing. */
public final class BrokenShiftLadder implements Rule {
    @Override
    public String id() {
        return "broken-shift-ladder";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(routine().containing(shift(), operator(Operator.OR, Operator.XOR)));
    }

    @Override
    public void check(Node body, Check check) {
        Flow flow = check.flow();
        Ladders finder = new Ladders(flow, body.routine());
        List<Ladder> ladders = new ArrayList<>();
        for (Expr.Binary operation : body.all(Expr.Binary.class)) {
            if (!operation.type().isIntegral()) {
                continue;
            }
            if (operation.is(Operator.OR) || operation.is(Operator.XOR) || operation.is(Operator.ADD)) {
                finder.joinedBy(operation).ifPresent(ladders::add);
            } else if (operation.operator().isRightShift()
                    && flow.term(operation.right()).constant().isPresent()) {
                ladders.addAll(finder.splitBy(flow.term(operation)));
            }
        }
        body.all(Stmt.Switch.class).forEach(choice -> ladders.addAll(finder.casesOf(choice)));
        body.all(Stmt.Block.class).forEach(block -> ByteRow.check(block, check));
        Set<Term> reported = new HashSet<>();
        for (Ladder ladder : ladders) {
            new LadderBreaks(flow, ladder)
                    .find()
                    .filter(found -> reported.add(found.rung().step()))
                    .ifPresent(found -> report(ladder, found, check));
        }
    }

    private static void report(Ladder ladder, Break found, Check check) {
        Rung rung = found.rung();
        Expr step = rung.step().expression();
        // A mask, or a shift of the whole, may have a part in where the field lies.
        boolean isPlain = rung.shift()
                .map(shift -> shift.right().isConstant(rung.distance()))
                .orElse(true);
        String faulty = quote(isPlain ? step : rung.piece().term().expression());
        String wanted = "the ladder calls for " + (isPlain ? "a shift by " : "the field at bit ") + found.expected();
        String message = switch (found.flaw()) {
            case OFF -> faulty + " is out of step: " + wanted;
            case REPEATED -> faulty + " repeats a step: " + wanted;
            case DOUBLED -> "the ladder has two shifts by " + rung.distance() + " and none by " + found.expected();
            case MISSING -> "the ladder has no shift by " + found.expected() + " before " + quote(step);
            case SOURCE ->
                quote(rung.index().isPresent() ? rung.place().expression() : step)
                        + " is out of step with the other bytes of the ladder";
        };
        Optional<Witness> witness = Optional.empty();
        if (step instanceof Expr.Binary shift && isOnlyDistanceWrong(check.flow(), found)) {
            long kept = ladder.inserts() ? -1 : Value.allBits(rung.size());
            witness = Witnesses.ofBits(check.flow(), shift, sample -> {
                long meant = Shifts.apply(shift.operator(), shift.type(), sample.of(shift.left()), found.expected());
                sample.require(((meant ^ sample.of(shift)) & kept) != 0);
                return meant;
            });
        }
        Draft draft = check.fault(ladder.first(), message, isBeyondDoubt(ladder, found), witness)
                .through(ladder.last())
                .because(ladder.rungs().stream()
                        .map(each -> Long.toString(each.distance()))
                        .collect(Collectors.joining(", ", "its distances are ", "; see line " + step.line())));
        rung.piece().term().uncast().seenFrom(ladder.last().routine()).ifPresent(draft::explains);
        if (witness.isPresent()
                && step instanceof Expr.Binary shift
                && shift.right().written() instanceof Expr.Literal distance) {
            draft.repair(rewrite -> rewrite.replace(distance, Code.likeLiteral(distance, found.expected())));
        }
    }

    /** An odd step at the end of a ladder may be a field of its own, unless the ladder has one for each byte of its word. */
    private static boolean isBeyondDoubt(Ladder ladder, Break found) {
        List<Rung> rungs = ladder.rungs();
        boolean isInside = rungs.stream()
                        .anyMatch(rung -> !rung.equals(found.rung()) && rung.distance() < found.expected())
                && rungs.stream().anyMatch(rung -> !rung.equals(found.rung()) && rung.distance() > found.expected());
        return rungs.size() > 3
                && ladder.hasOnePlace()
                && (isInside
                        || rungs.size() * Byte.SIZE
                                == found.rung().step().type().bits());
    }

    /** A mask that was copied along with the distance would have to change too, and a shared helper serves other steps. */
    private static boolean isOnlyDistanceWrong(Flow flow, Break found) {
        Rung rung = found.rung();
        Term shift = rung.shift().orElse(null);
        if (shift == null || (found.flaw() != Flaw.OFF && found.flaw() != Flaw.REPEATED)) {
            return false;
        }
        Pattern maskInPlace = and(
                any(),
                constant("mask", mask -> (mask & 1) == 0 && Long.numberOfTrailingZeros(mask) != found.expected()));
        return shift.right().isConstant(rung.distance())
                && flow.term(shift.expression()).equals(shift)
                && !maskInPlace.matches(
                        shift.is(Operator.SHIFT_LEFT) ? rung.piece().term() : shift.left());
    }
}

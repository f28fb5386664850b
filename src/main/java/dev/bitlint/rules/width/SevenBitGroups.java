package dev.bitlint.rules.width;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.uncast;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Sample;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.List;

/** A varint whose groups have seven bits, while the shift from one to the next has another size. */
record SevenBitGroups(Term moved, Check check) {
    private static final int GROUP = 7;
    private static final long PAYLOAD = 0x7F;
    private static final long MORE = 0x80;

    private static final Pattern STEP = constant("step", step -> Math.abs(step - GROUP) == 1);
    private static final Pattern MORE_BIT = constant("more", bit -> bit == MORE || bit == -MORE);

    /** Seven bits of a byte whose eighth says whether more follow. */
    private static final Pattern GROUP_READ = and(any().where(SevenBitGroups::hasTopBitTested), constant(PAYLOAD));

    private static final Pattern GROUP_WRITTEN =
            or(uncast(and(it(), constant(PAYLOAD))), MORE_BIT).or(or(it(), MORE_BIT));

    void inspect() {
        if (Math.abs(moved.right().constant().orElse(GROUP) - GROUP) > 1) {
            return;
        }
        if (!moved.is(Operator.SHIFT_LEFT)) {
            shiftRight(any(), STEP)
                    .match(moved)
                    .filter(match -> dropsWrittenGroup())
                    .ifPresent(match -> report(moved, match));

        } else if (moved.right().constant().isPresent()) {
            shiftLeft(any(), STEP)
                    .match(moved)
                    .filter(match -> makesRoomForGroup())
                    .ifPresent(match -> report(moved, match));
        } else if (GROUP_READ.matches(moved.left())) {
            for (Term source : moved.right().sources(Reach.ROUTINE)) {
                add(any().where(read -> read.sources(Reach.ROUTINE).contains(source)), STEP)
                        .match(source)
                        .ifPresent(match -> report(source, match));
            }
        }
    }

    /** {@code write(v & 0x7F | 0x80); v >>>= 8;} */
    private boolean dropsWrittenGroup() {
        return moved.targets().stream().anyMatch(moved.left()::isAlike)
                && GROUP_WRITTEN.among(usesOfVariable(moved.left())).findAny().isPresent()
                && and(it(), constant("mask", mask -> mask == MORE || mask == (MORE | PAYLOAD)))
                        .among(usesOfVariable(moved.left()))
                        .findAny()
                        .isEmpty();
    }

    /** {@code v = v << 8 | b & 0x7F}, round after round. */
    private boolean makesRoomForGroup() {
        return moved.uses(Reach.ROUTINE).stream()
                .filter(use -> (use.is(Operator.OR) || use.is(Operator.ADD))
                        && moved.left()
                                .sources(Reach.ROUTINE)
                                .contains(use.operation().orElseThrow()))
                .anyMatch(use -> GROUP_READ.matches(use.other().orElseThrow()));
    }

    private static boolean hasTopBitTested(Term value) {
        List<Use> uses = usesOfVariable(value);
        return SignChecks.isAmong(uses)
                || and(it(), MORE_BIT)
                        .or(ordering(it(), constant("edge", edge -> edge == PAYLOAD || edge == MORE)))
                        .among(uses)
                        .findAny()
                        .isPresent();
    }

    /** The uses of each read that sees the same store as a value does. */
    private static List<Use> usesOfVariable(Term value) {
        return value.trail(Reach.ROUTINE).stream()
                .flatMap(copy -> copy.version().stream()
                        .flatMap(version -> version.reads().stream())
                        .map(copy::part))
                .distinct()
                .flatMap(read -> read.uses(Reach.ROUTINE).stream())
                .toList();
    }

    private void report(Term step, Match match) {
        boolean isHere = step.expression().routine().equals(moved.expression().routine());
        Expr place = isHere ? step.expression() : moved.expression();
        Draft draft = check.warning(
                place,
                "each group has 7 bits, but " + quote(step.expression()) + " moves on by " + match.number("step"));
        if (isHere) {
            draft.witness(Witnesses.of(check.flow(), place, sample -> withSeven(step, match, sample)));
            WidthMismatch.repair(draft, place, match.get("step"), GROUP);
        }
    }

    private static long withSeven(Term step, Match match, Sample sample) {
        if (step.is(Operator.ADD)) {
            return sample.of(step) - match.number("step") + GROUP;
        }
        long number = sample.of(step.left());
        sample.require(number > 0);
        return step.is(Operator.SHIFT_LEFT) ? number << GROUP : number >> GROUP;
    }
}

package dev.bitlint.rules.range;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.narrowed;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Sample;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.shifts.Reached;
import dev.bitlint.analysis.shifts.Shifts;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A shift whose distance is, or is expected to reach, the width of the value that it shifts. */
public final class ShiftOutOfRange implements Rule {
    @Override
    public String id() {
        return "shift-out-of-range";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(Subscription.shift());
    }

    @Override
    public void check(Node node, Check check) {
        if (!(node instanceof Expr.Binary written && written.type().isIntegral())) {
            return;
        }
        Term shift = check.flow().term(written);
        if (shift.right().constant().isEmpty()) {
            checkVarying(written, shift, check);
        } else if (isTooFar(shift) && check.flow().isReachable(written.left())) {
            List<Expr> alike = sameFault(shift);
            if (alike.get(0).is(written)) {
                // The last entries of a table that follows a formula may never be read.
                boolean isEntry = shift.constant().isPresent()
                        && written.enclosing(Expr.NewArray.class).isPresent();
                report(written, shift.right().constant().orElseThrow(), !isEntry, check)
                        .ifPresent(draft -> alike.stream()
                                .filter(other -> other.routine().equals(written.routine()))
                                .forEach(draft::through));
            }
        }
    }

    private static boolean isTooFar(Term shift) {
        long distance = shift.right().constant().orElse(0);
        return distance >= shift.type().width() && !MeantWraps.isMeant(shift, distance);
    }

    /** The shifts, in the order of the text, that take parts from one value which is too narrow to have them. */
    private static List<Expr> sameFault(Term shift) {
        Stream<Term> others = shift.is(Operator.SHIFT_LEFT) || narrowed(any()).matches(shift.left())
                ? Stream.of()
                : Mentions.usesOf(shift.left()).stream()
                        .flatMap(use -> use.operation().stream())
                        .filter(shiftRight(same(shift.left()), any())::matches)
                        .filter(other -> other.expression()
                                .routine()
                                .unit()
                                .equals(shift.expression().routine().unit()))
                        .filter(ShiftOutOfRange::isTooFar);
        return Stream.concat(Stream.of(shift), others)
                .map(Term::expression)
                .sorted(Comparator.comparingInt(other -> other.site().start()))
                .toList();
    }

    private static void checkVarying(Expr.Binary written, Term shift, Check check) {
        int width = written.type().width();
        if (shift.right().localValue().max() < width
                || CappedGrowth.report(shift, check)
                || Shifts.countsAcrossWords(shift.right())) {
            return;
        }
        Reached.of(check.flow(), shift.right(), width)
                .filter(found -> !isExcused(shift, found))
                .or(() -> FullWidths.of(check.flow(), shift))
                .filter(found -> !MeantWraps.isMeant(shift, found.number()))
                .ifPresent(found -> report(written, found.number(), found.kind() == Reached.Kind.COUNTED, check)
                        .ifPresent(draft -> draft.because("the distance reaches " + found.number(), found.cause())));
    }

    private static boolean isExcused(Term shift, Reached found) {
        if (found.kind() == Reached.Kind.ALLOWED
                && shift.is(Operator.SHIFT_LEFT)
                && shift.uses(Reach.ROUTINE).stream()
                        .anyMatch(use -> Sizes.allocationAt(use).isPresent())) {
            // No array is nearly that long, so the guard does not say what is expected.
            return true;
        } else if (found.kind() == Reached.Kind.ALLOWED) {
            // In `x << 32 - n`, an n of 0 mostly comes with an x of 0. A constant is never 0.
            return subtract(constant("width"), any()).matches(shift.right())
                    && shift.left().constant().isEmpty()
                    && !(found.cause() instanceof Expr.Call call
                            && call.method().routine().isPresent());
        }
        // No wider type would do, so the loop goes round a key again and again.
        return !shift.is(Operator.SHIFT_LEFT) && found.greatest() >= 2 * Long.SIZE - Byte.SIZE;
    }

    private static Optional<Draft> report(Expr.Binary shift, long distance, boolean isCertain, Check check) {
        int width = shift.type().width();
        Expr.Cast early = earlyCast(shift, distance);
        ToLongFunction<Sample> meant = sample -> {
            sample.require(sample.of(shift.right()) == distance);
            return early == null
                    ? unwrapped(shift, sample.of(shift.left()), distance)
                    : Witnesses.cut(
                            Shifts.apply(shift.operator(), Type.LONG, sample.of(early.operand()), distance),
                            early.type());
        };
        // Bits that go out at the top show only in a long. With -1, what is wrong is that any stay.
        Optional<Witness> witness = shift.is(Operator.SHIFT_LEFT)
                        && distance < Long.SIZE
                        && !check.flow().term(shift.left()).isConstant(-1)
                ? Witnesses.shownAs(check.flow(), Type.LONG, shift, meant)
                : Witnesses.ofBits(check.flow(), shift, meant);
        if (witness.isEmpty()) {
            return Optional.empty();
        }
        String message = quote(shift) + " shifts " + (width == Long.SIZE ? "a long" : "an int") + " by " + distance
                + ", which Java takes as " + distance % width;
        Draft draft = check.fault(shift, message, isCertain, witness).explains(shift);
        if (early != null) {
            draft.because("the cast comes before the shift")
                    .repair(rewrite -> rewrite.bracket(
                            early.operand().site().outerStart(), shift.site().end()));
        }
        return Optional.of(draft);
    }

    /** The cast in {@code (int) x >> 32}, which was meant to come after the shift. */
    private static Expr.@Nullable Cast earlyCast(Expr.Binary shift, long distance) {
        return shift.left().written() instanceof Expr.Cast cast
                        && cast.operand().type().is(Type.Kind.LONG)
                        && !cast.site().isBracketed()
                        && shift.operator().isRightShift()
                        && distance < Long.SIZE
                ? cast
                : null;
    }

    /** The result if the distance did not wrap. */
    private static long unwrapped(Expr.Binary shift, long value, long distance) {
        if (shift.is(Operator.SHIFT_LEFT)) {
            return distance < Long.SIZE ? value << distance : 0;
        }
        return shift.is(Operator.SHIFT_RIGHT) && value < 0 ? -1 : 0;
    }
}

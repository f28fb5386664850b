package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A shift that reaches a bit or a field of a word by the low bits of a position.
 *
 * @param reduced the position as cut down with {@code &} or {@code %}, or bare where the shift's own width cuts it
 * @param count how many places it tells apart
 */
public record Place(Expr.Binary shift, Expr reduced, Expr position, long count, int fieldBits) {
    private static final int DEEPEST_MASK = 3;

    /** The ways to read an operation on a word as reaching a place, by shifting the word or a mask for it. */
    static Stream<Place> within(Flow flow, Expr word) {
        if (word.parent() instanceof Expr.Assign store && store.target().is(word)) {
            return ofMask(flow, store.value(), 0);
        }
        if (!(word.parent() instanceof Expr.Binary use)) {
            return Stream.empty();
        }
        if (use.operator().isRightShift() && use.left().is(word)) {
            return ofShift(flow, use, use);
        }
        long unsigned = Value.allBits(Math.max(1, word.uncast().type().bits()));
        if (Forms.besides(flow, use, Operator.AND, unsigned).isPresent()) {
            return within(flow, use.withCasts());
        }
        return use.operator().isBitwise() ? ofMask(flow, use.other(word), 0) : Stream.empty();
    }

    /** A shifted bit, also where it is complemented, negated, made into all the bits below it, or set on a condition. */
    private static Stream<Place> ofMask(Flow flow, Expr operand, int depth) {
        Expr mask = flow.uncastDefinition(operand);
        Optional<Expr> inner =
                mask instanceof Expr.Unary unary ? Optional.of(unary.operand()) : Forms.decremented(flow, mask);
        if (depth > DEEPEST_MASK) {
            return Stream.empty();
        } else if (inner.isPresent()) {
            return ofMask(flow, inner.get(), depth + 1);
        } else if (mask instanceof Expr.Conditional choice) {
            return Stream.of(choice.whenTrue(), choice.whenFalse()).flatMap(branch -> ofMask(flow, branch, depth + 1));
        }
        return OneLiners.resultOf(mask).uncast() instanceof Expr.Binary shift
                        && shift.operator().isShift()
                        && (shift.is(Operator.SHIFT_LEFT)
                                || flow.constant(shift.left()).isPresent())
                ? ofShift(flow, shift, mask)
                : Stream.empty();
    }

    /** The distance may be the position itself, however that was computed, or be made from it. */
    private static Stream<Place> ofShift(Flow flow, Expr.Binary shift, Expr caller) {
        Expr distance = shift.right().uncast();
        if (flow.constant(distance).isPresent()) {
            return Stream.empty();
        }
        Place bare = new Place(
                shift,
                distance,
                OneLiners.asSeenBy(caller, distance),
                shift.type().width(),
                1);
        return Stream.concat(Stream.of(bare), ofComputedDistance(flow, shift, caller).stream());
    }

    private static Optional<Place> ofComputedDistance(Flow flow, Expr.Binary shift, Expr caller) {
        Expr reduced = flow.uncastDefinition(shift.right());
        Expr distance = reduced;
        if (reduced instanceof Expr.Binary reversed
                && reversed.is(Operator.SUBTRACT)
                && flow.constant(reversed.left()).isPresent()) {
            reduced = flow.uncastDefinition(reversed.right());
        }
        int fieldBits = 1;
        for (int log = 1; 1 << log < Long.SIZE && fieldBits == 1; log++) {
            Optional<Expr> scaled = scaledBy(flow, reduced, log);
            if (scaled.isPresent()) {
                fieldBits = 1 << log;
                reduced = flow.uncastDefinition(scaled.get());
            }
        }
        Expr position = reduced;
        long count = shift.type().width() / fieldBits;
        Optional<Remainder> remainder = Remainder.of(reduced);
        if (remainder.isPresent()) {
            position = remainder.get().dividend();
            count = flow.constant(remainder.get().divisor()).orElse(0);
        } else if (reduced instanceof Expr.Binary and && and.is(Operator.AND)) {
            Expr mask = Forms.constantSide(flow, and);
            position = and.other(mask);
            count = Long.highestOneBit(flow.constant(mask).orElse(0)) << 1;
        }
        return Long.bitCount(count) == 1 && !position.is(distance)
                ? Optional.of(
                        new Place(shift, reduced, OneLiners.asSeenBy(caller, position.uncast()), count, fieldBits))
                : Optional.empty();
    }

    private static Optional<Expr> scaledBy(Flow flow, Expr distance, int log) {
        return distance instanceof Expr.Binary shift
                        && shift.is(Operator.SHIFT_LEFT)
                        && flow.isConstant(shift.right(), log)
                ? Optional.of(shift.left())
                : Forms.besides(flow, distance, Operator.MULTIPLY, 1L << log);
    }

    Expr distance() {
        return shift.right();
    }

    /** Whether the position is cut down by an operation of its own. */
    public boolean isExplicit() {
        return (reduced instanceof Expr.Binary || Remainder.of(reduced).isPresent()) && !reduced.is(position);
    }
}

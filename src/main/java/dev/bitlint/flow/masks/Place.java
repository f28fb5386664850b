package dev.bitlint.flow.masks;

import dev.bitlint.flow.Flow;
import dev.bitlint.flow.tree.Expr;
import dev.bitlint.flow.tree.Operator;
import dev.bitlint.value.Value;
import java.util.Optional;

/**
 * A shift that reaches a bit or a field of a word by the low bits of a position.
 *
 * @param reduced the position as cut down with {@code &} or {@code %}, or bare where the shift's own width cuts it
 * @param count how many places it tells apart
 */
public record Place(Expr.Binary shift, Expr reduced, Expr position, long count, int fieldBits) {
    /** The place that an operation on a word reaches, by shifting the word or by shifting a mask for it. */
    static Optional<Place> within(Flow flow, Expr word) {
        if (!(word.parent() instanceof Expr.Binary use)) {
            return Optional.empty();
        }
        if (use.operator().isShift()) {
            return use.left().is(word) && use.operator().isRightShift() ? of(flow, use, use) : Optional.empty();
        }
        if (!use.operator().isBitwise()) {
            return Optional.empty();
        }
        if (Forms.besides(
                        flow,
                        use,
                        Operator.AND,
                        Value.allBits(Math.max(1, word.uncast().type().bits())))
                .isPresent()) {
            return within(flow, Forms.withCasts(use));
        }
        Expr mask = defined(flow, use.other(word));
        if (mask instanceof Expr.Unary not && not.kind() == Expr.Unary.Kind.COMPLEMENT) {
            mask = defined(flow, not.operand());
        }
        return Helpers.resultOf(mask).uncast() instanceof Expr.Binary shift
                        && shift.operator().isShift()
                        && (shift.is(Operator.SHIFT_LEFT)
                                || flow.constant(shift.left()).isPresent())
                ? of(flow, shift, mask)
                : Optional.empty();
    }

    private static Optional<Place> of(Flow flow, Expr.Binary shift, Expr caller) {
        Expr reduced = defined(flow, shift.right());
        if (reduced instanceof Expr.Binary reversed
                && reversed.is(Operator.SUBTRACT)
                && flow.constant(reversed.left()).isPresent()) {
            reduced = defined(flow, reversed.right());
        }
        int fieldBits = 1;
        for (int log = 1; 1 << log < Long.SIZE && fieldBits == 1; log++) {
            Optional<Expr> scaled = scaledBy(flow, reduced, log);
            if (scaled.isPresent()) {
                fieldBits = 1 << log;
                reduced = defined(flow, scaled.get());
            }
        }
        if (flow.constant(reduced).isPresent()) {
            return Optional.empty();
        }
        Expr position = reduced;
        long count = shift.type().width() / fieldBits;
        Optional<Remainder> remainder = Remainder.of(reduced);
        if (remainder.isPresent()) {
            position = remainder.get().dividend();
            count = flow.constant(remainder.get().divisor()).orElse(0);
        } else if (reduced instanceof Expr.Binary and && and.is(Operator.AND)) {
            position = flow.constant(and.left()).isPresent() ? and.right() : and.left();
            count = Long.highestOneBit(flow.constant(and.other(position)).orElse(0)) << 1;
        }
        return Long.bitCount(count) == 1
                ? Optional.of(new Place(shift, reduced, Helpers.asSeenBy(caller, position.uncast()), count, fieldBits))
                : Optional.empty();
    }

    private static Optional<Expr> scaledBy(Flow flow, Expr distance, int log) {
        return distance instanceof Expr.Binary shift
                        && shift.is(Operator.SHIFT_LEFT)
                        && Forms.is(flow, shift.right(), log)
                ? Optional.of(shift.left())
                : Forms.besides(flow, distance, Operator.MULTIPLY, 1L << log);
    }

    /** A local stays itself where it holds a position rather than a step towards the distance. */
    private static Expr defined(Flow flow, Expr expression) {
        Expr definition = flow.localDefinition(expression.uncast()).uncast();
        boolean isStep = definition instanceof Expr.Unary
                || definition instanceof Expr.Call
                || (definition instanceof Expr.Binary binary && !binary.is(Operator.ADD));
        return isStep ? definition : expression.uncast();
    }

    public Expr distance() {
        return shift.right();
    }

    /** Whether the position is cut down by an operation of its own. */
    public boolean isExplicit() {
        return Remainder.of(reduced).isPresent() || (reduced instanceof Expr.Binary and && and.is(Operator.AND));
    }
}

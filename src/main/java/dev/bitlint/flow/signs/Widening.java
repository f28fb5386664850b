package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Destinations;
import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The place where an int, alone or combined with others, becomes a long.
 *
 * @param isDirect whether it gets there within one expression, with no int variable on the way
 */
public record Widening(Expr.Cast cast, boolean isDirect) {
    /** The bits that an int gains as a long. */
    public static final long HIGH_HALF = 0xFFFF_FFFF_0000_0000L;

    private static final int MOST_STEPS = 64;

    /** An operand with a bound beyond this is a length or a counter, and that one could overflow is no evidence. */
    private static final long LARGEST_FIELD = 0xFF_FFFF;

    /** From here on even a modest number overflows: 2048 megabytes, or a timestamp. The top byte's place takes a small field. */
    private static final int LARGE_DISTANCE = 20;

    /** An int variable on the way must serve nothing but the long: otherwise an int is what its author wanted. */
    public static Optional<Widening> of(Flow flow, Expr value) {
        Expr whole = outermost(value);
        if (isWidened(whole)) {
            return Optional.of(new Widening((Expr.Cast) Objects.requireNonNull(whole.parent()), true));
        }
        Expr.Cast found = null;
        Set<Site> seen = new HashSet<>();
        Deque<Expr> pending = new ArrayDeque<>(List.of(whole));
        while (!pending.isEmpty()) {
            Expr next = outermost(pending.remove());
            if (isWidened(next)) {
                found = found == null ? (Expr.Cast) next.parent() : found;
            } else if (seen.add(next.site())) {
                // A helper that hands out one bit is followed to its callers.
                boolean isBit = value instanceof Expr.Binary shift
                        && flow.isConstant(shift.left(), 1)
                        && flow.constant(shift).isEmpty();
                Destinations.Step step = flow.nextCopies(
                        next,
                        isBit
                                        && next.parent() instanceof Stmt.Return
                                        && next.routine().has(Trait.PRIVATE)
                                ? Reach.PROGRAM
                                : Reach.ROUTINE);
                if (step.escapes() || seen.size() > MOST_STEPS) {
                    return Optional.empty();
                }
                pending.addAll(step.copies());
            }
        }
        return Optional.ofNullable(found).map(cast -> new Widening(cast, false));
    }

    /** Whether the value is widened within its own expression. */
    public static boolean isDirect(Expr value) {
        return isWidened(outermost(value));
    }

    /** An int variable that is later scaled is a size, which its author knew to fit. */
    public boolean isNeededAsLong(Flow flow) {
        boolean isScaled = cast.parent() instanceof Expr.Binary use
                && !use.operator().isBitwise()
                && !use.operator().isShift();
        boolean isIntAgain = cast.parent() instanceof Expr.Call min
                && min.name().equals("min")
                && (min.parent() instanceof Expr.Cast cut
                        ? cut.narrows()
                        : min.parent() instanceof Expr.Call exact
                                && exact.name().equals("toIntExact"));
        return (isDirect || !isScaled) && !isIntAgain && flow.mayUseBits(cast, HIGH_HALF);
    }

    /** Whether there is evidence that a shift which is widened here does not fit an int. */
    public boolean mayOverflow(Flow flow, Expr.Binary shift) {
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
        return isDirect && (isField || leavesLittleRoom) && !fits;
    }

    private static boolean isWidened(Expr value) {
        return value.parent() instanceof Expr.Cast cast && cast.type().is(Type.Kind.LONG);
    }

    /** The largest int expression that keeps the value's high bits. */
    private static Expr outermost(Expr value) {
        Expr outer = value;
        while (outer.parent() instanceof Expr above && above.type().is(Type.Kind.INT) && carries(above, outer)) {
            outer = above;
        }
        return outer;
    }

    private static boolean carries(Expr above, Expr operand) {
        if (above instanceof Expr.Binary binary) {
            return switch (binary.operator()) {
                case OR, XOR, ADD, SUBTRACT, MULTIPLY -> true;
                case SHIFT_LEFT -> binary.left().is(operand);
                default -> false;
            };
        }
        return above instanceof Expr.Unary || above instanceof Expr.Conditional;
    }
}

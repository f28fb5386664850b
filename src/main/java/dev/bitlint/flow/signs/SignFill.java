package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.Optional;

/** A {@code >>} whose copies of the sign land where zeros were meant. */
public record SignFill(Kind kind, Expr.Binary shift, Expr evidence) {
    public enum Kind {
        ROTATION,
        /** The bits that leave one word enter the next. */
        CARRY,
        /** A field that was masked out of the top of a word. */
        TOP_FIELD
    }

    public static Optional<SignFill> of(Flow flow, Expr.Binary shift) {
        if (!shift.is(Operator.SHIFT_RIGHT)
                || !shift.type().isIntegral()
                || !flow.localValue(shift.left()).mayBeNegative()) {
            return Optional.empty();
        }
        int size = shift.left().uncast().type().bits() < Integer.SIZE
                        && shift.left() instanceof Expr.Cast cast
                        && cast.widens()
                ? cast.operand().type().bits()
                : shift.type().width();
        long distance = flow.constant(shift.right()).orElse(1) & (shift.type().width() - 1);
        return joined(flow, shift, size)
                .or(() -> topField(flow, shift))
                .filter(fill -> distance > 0
                        && distance < size
                        && flow.value(shift.left()).mayBeNegative()
                        && flow.usesBits(shift, -1L << (size - distance)));
    }

    private static Optional<SignFill> joined(Flow flow, Expr.Binary shift, int size) {
        for (Expr copy : flow.copies(shift, Reach.ROUTINE)) {
            if (copy.parent() instanceof Expr.Binary join && join.is(Operator.OR)) {
                for (Expr other : flow.localSources(join.other(copy))) {
                    if (other instanceof Expr.Binary left
                            && left.is(Operator.SHIFT_LEFT)
                            && addUpTo(flow, size, left.right(), shift.right())) {
                        return Optional.of(new SignFill(
                                flow.same(left.left(), shift.left()) ? Kind.ROTATION : Kind.CARRY, shift, left));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Half a word is often a signed number of its own, as in fixed point. */
    private static boolean isTakenAsUnsigned(Flow flow, Expr field) {
        return (field.parent() instanceof Expr.Binary join && join.is(Operator.OR))
                || UnsignedUse.of(flow, field).isPresent();
    }

    private static boolean addUpTo(Flow flow, int size, Expr first, Expr second) {
        Value a = flow.localValue(first);
        Value b = flow.localValue(second);
        if (a.isConstant() && b.isConstant()) {
            return a.constant() + b.constant() == size || a.constant() == -b.constant();
        }
        return isRestOf(flow, size, first, second) || isRestOf(flow, size, second, first);
    }

    private static boolean isRestOf(Flow flow, int size, Expr rest, Expr distance) {
        Expr defined = flow.localDefinition(rest);
        if (defined instanceof Expr.Binary difference && difference.is(Operator.SUBTRACT)) {
            return flow.isConstant(difference.left(), size) && flow.same(difference.right(), distance);
        }
        return defined instanceof Expr.Unary minus
                && minus.is(Expr.Unary.Kind.NEGATE)
                && flow.same(minus.operand(), distance);
    }

    /** Were the sign wanted, the shift alone would do; a mask of just the bits that are kept asks for an unsigned field. */
    private static Optional<SignFill> topField(Flow flow, Expr.Binary shift) {
        // An int array that is filled with bytes is usually cut back to bytes out of sight.
        boolean isStoredAway =
                shift.parent() instanceof Expr.Assign store && store.target() instanceof Expr.ArrayAccess;
        if (!isStoredAway && flow.localDefinition(shift.left()) instanceof Expr.Binary and && and.is(Operator.AND)) {
            int width = and.type().width();
            for (Expr mask : and.children()) {
                long bits = flow.constant(mask).orElse(0);
                int zeros = Long.numberOfTrailingZeros(bits);
                if (bits < 0
                        && zeros >= width / 2
                        && zeros < width
                        && flow.constant(and).isEmpty()
                        && (zeros >= width - Byte.SIZE || isTakenAsUnsigned(flow, shift))
                        && and.type().equals(mask.written().type())
                        && flow.definition(mask) instanceof Expr.Literal) {
                    return Optional.of(new SignFill(Kind.TOP_FIELD, shift, mask));
                }
            }
        }
        return Optional.empty();
    }
}

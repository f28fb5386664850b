package dev.bitlint.flow.bits;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Type;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shifts by a constant that is the width or more. {@link ExcessDistance} is for distances that vary. */
public final class OverlongShifts {
    private OverlongShifts() {}

    public static boolean isTooFar(Flow flow, Expr.Binary shift) {
        long distance = flow.constant(shift.right()).orElse(0);
        return distance >= shift.type().width() && !MeantWraps.isMeant(flow, shift, distance);
    }

    /** The next shift in one direction, if it takes another part from the same value that is too narrow: one fault. */
    public static Optional<Expr.Binary> neighbour(Flow flow, Expr.Binary shift, int direction) {
        List<Node> nodes = shift.routine().nodes();
        for (int at = shift.site().index() + direction; at >= 0 && at < nodes.size(); at += direction) {
            if (nodes.get(at) instanceof Expr.Binary other && other.operator().isShift()) {
                boolean isSameFault = other.operator().isRightShift()
                        && other.operator() == shift.operator()
                        && Math.abs(other.line() - shift.line()) <= 1
                        && other.left().text().equals(shift.left().text())
                        && !(other.left() instanceof Expr.Cast cast && cast.narrows())
                        && isTooFar(flow, other);
                return isSameFault ? Optional.of(other) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** The cast in {@code (int) x >> 32}, which was meant to come after the shift. */
    public static Expr.@Nullable Cast earlyCast(Expr.Binary shift, long distance) {
        return shift.left().written() instanceof Expr.Cast cast
                        && cast.operand().type().is(Type.Kind.LONG)
                        && !cast.site().isBracketed()
                        && shift.operator().isRightShift()
                        && distance < Long.SIZE
                ? cast
                : null;
    }
}

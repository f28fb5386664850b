package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Reach;
import dev.bitlint.flow.masks.Occurrences;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;

/** Signs that a shift distance which nothing bounds is small all the same. */
public final class SmallDistances {
    private static final int MOST_MENTIONS = 50;

    private SmallDistances() {}

    /** All that is seen to reach it is small, it is what is left of a narrow width, or the program also allocates or counts up to two to its power. */
    public static boolean isTakenToBeSmall(Flow flow, Expr.Binary shift) {
        // Methods that could be overridden and fields that others could set prove nothing, but they show what is meant.
        if (flow.sources(shift.right()).stream()
                .allMatch(source -> flow.value(source).max() < Integer.SIZE - 1)) {
            return true;
        }
        if (Forms.subtractedFrom(flow, shift.right()).orElse(Integer.SIZE) <= Short.SIZE) {
            return true;
        }
        Expr distance = flow.localDefinition(shift.right());
        Expr base = distance instanceof Expr.Binary less
                        && less.is(Operator.SUBTRACT)
                        && flow.constant(less.right()).isPresent()
                ? less.left()
                : distance;
        return flow.constant(shift.left()).isPresent()
                && Occurrences.ofVariable(flow, base.uncast(), shift.routine().unit())
                        .limit(MOST_MENTIONS)
                        .anyMatch(mention -> mention.parent() instanceof Expr.Binary power
                                && power.is(Operator.SHIFT_LEFT)
                                && power.right().is(mention)
                                && power.type().is(Type.Kind.INT)
                                && flow.copies(power, Reach.PROGRAM).stream().anyMatch(SmallDistances::isUsedAsSize));
    }

    private static boolean isUsedAsSize(Expr value) {
        return value.type().is(Type.Kind.INT)
                && (value.parent() instanceof Expr.NewArray
                        || (value.parent() instanceof Expr.Binary bound && bound.parent() instanceof Stmt.Loop));
    }
}

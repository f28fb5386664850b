package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A long that is cut to an int in the middle of setting or testing its bits, with no call in between. */
public final class CutTest {
    private CutTest() {}

    /** The operation that needed the upper half. */
    public static Optional<Expr> of(Flow flow, Expr.Cast cut) {
        if (!cut.type().is(Type.Kind.INT) || !cut.operand().type().is(Type.Kind.LONG)) {
            return Optional.empty();
        }
        return chosenBit(flow, cut).or(() -> zeroTest(flow, cut)).filter(use -> !Bitmaps.hasRestHandled(flow, cut));
    }

    /** {@code (int) word & 1L << i}, and {@code flags |= 1L << i} on an int. */
    private static Optional<Expr> chosenBit(Flow flow, Expr.Cast cut) {
        Optional<Expr> bit = Optional.empty();
        if (cut.parent() instanceof Expr.Cast again
                && !again.explicit()
                && again.parent() instanceof Expr.Binary and
                && and.is(Operator.AND)) {
            bit = Optional.of(and.other(again));
        } else if (!cut.explicit() && cut.operand() instanceof Expr.Binary or && or.is(Operator.OR)) {
            bit = Optional.of(or.right());
        }
        return bit.filter(chosen -> chosen instanceof Expr.Binary shift
                && shift.is(Operator.SHIFT_LEFT)
                && shift.type().is(Type.Kind.LONG)
                && flow.isConstant(shift.left(), 1)
                && flow.constant(shift).isEmpty()
                && flow.value(shift.right()).max() >= Integer.SIZE);
    }

    /** {@code (int) (word & wanted) != 0} */
    private static Optional<Expr> zeroTest(Flow flow, Expr.Cast cut) {
        if (!cut.explicit()
                || !(cut.operand() instanceof Expr.Binary and && and.is(Operator.AND))
                || and.children().stream()
                        .anyMatch(side -> !side.written().type().is(Type.Kind.LONG)
                                || flow.constant(side).isPresent())) {
            return Optional.empty();
        }
        List<Expr> uses = flow.copies(cut, Reach.ROUTINE).stream()
                .filter(copy -> !(copy.parent() instanceof Stmt.Declare))
                .toList();
        boolean isOnlyTested = uses.stream()
                .allMatch(use -> use.parent() instanceof Expr.Binary test
                        && test.operator().isEquality()
                        && flow.isConstant(test.other(use), 0));
        return uses.stream()
                .findFirst()
                .filter(use -> isOnlyTested
                        && flow.value(and).possibleOnes() >>> Integer.SIZE != 0
                        && and.children().stream()
                                .noneMatch(side -> flow.value(side).isLowMask()
                                        || Forms.decremented(flow, flow.definition(side))
                                                .isPresent()))
                .map(use -> (Expr) Objects.requireNonNull(use.parent()));
    }
}

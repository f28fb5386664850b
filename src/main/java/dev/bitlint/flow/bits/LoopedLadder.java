package dev.bitlint.flow.bits;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Uses;
import java.util.Optional;

/** A ladder that is written as a loop, and whose distance counts bytes where it should count bits. */
public final class LoopedLadder {
    private LoopedLadder() {}

    /** Whether a shift moves whole bytes by the very counter that picks them: {@code word |= (b[i] & 0xFF) << i}. */
    public static boolean stepsByOne(Flow flow, Expr.Binary shift) {
        if (!(shift.right().written() instanceof Expr.LocalAccess counter && isCounter(flow, counter.local()))) {
            return false;
        }
        Optional<Rung> rung;
        if (shift.is(Operator.SHIFT_LEFT)) {
            boolean isGathered = Uses.of(shift) instanceof Expr.Binary or && or.is(Operator.OR) && or.isCompound();
            boolean isMasked = BitLayout.written(flow, shift.left()).possibleOnes() == 0xFF;
            rung = isGathered && isMasked ? Rung.inserted(flow, shift.left()) : Optional.empty();
        } else {
            rung = Rung.extracted(flow, shift)
                    .filter(taken -> taken.place() instanceof Expr.ArrayAccess element
                            && element.type().is(Type.Kind.BYTE));
        }
        return rung.filter(field -> field.size() == Byte.SIZE)
                .flatMap(Rung::index)
                .filter(index -> Uses.termsOf(index).stream().anyMatch(term -> flow.same(term, counter)))
                .isPresent();
    }

    private static boolean isCounter(Flow flow, Local local) {
        return local.assignments().size() == 1
                && local.assignments().get(0).value() instanceof Expr.Binary step
                && step.operator().isAdditive()
                && flow.isConstant(step.right(), 1);
    }
}

package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;

/** What a routine does elsewhere with a value that it passes as a bitmap. */
public final class Bitmaps {
    private Bitmaps() {}

    /** Whether the value is a piece shifted out of a word, or the rest of it is looked at too. */
    public static boolean hasRestHandled(Flow flow, Expr.Cast narrowed) {
        Expr word = narrowed.operand();
        if (flow.localDefinition(word) instanceof Expr.Binary piece
                && (isFold(flow, piece)
                        || (piece.operator().isRightShift()
                                && (flow.constant(piece.right()).isPresent()
                                        || flow.localValue(piece.right()).trailingZeros() >= 3)))) {
            return true;
        }
        long kept = Value.allBits(narrowed.type().bits());
        return narrowed.routine().body().all(Expr.Binary.class).stream().anyMatch(other -> {
            long constant = flow.constant(other.right()).orElse(0);
            boolean takesRest = other.operator().isRightShift()
                    ? constant == narrowed.type().bits()
                    : other.is(Operator.AND) && constant == ~kept;
            return takesRest && flow.same(other.left(), word);
        });
    }

    private static boolean isFold(Flow flow, Expr.Binary join) {
        return join.children().stream()
                .anyMatch(side -> side instanceof Expr.Binary shift
                        && shift.operator().isRightShift()
                        && flow.same(shift.left(), join.other(side)));
    }

    /** Whether the value is made by, or takes part in, operations on bits, rather than being a size. */
    public static boolean isTreatedAsBits(Flow flow, Expr value) {
        List<Expr> mentions = new ArrayList<>(flow.trail(value));
        if (value.uncast() instanceof Expr.LocalAccess access) {
            mentions.addAll(access.local().accesses());
        }
        return mentions.stream()
                .anyMatch(mention ->
                        (mention instanceof Expr.Binary made && made.operator().isBitwise())
                                || (mention instanceof Expr.ArrayAccess
                                        && (mention.type().is(Type.Kind.LONG)
                                                || mention.type().is(Type.Kind.BYTE)))
                                || (mention.parent() instanceof Expr.Binary use
                                        && use.operator().isBitwise()));
    }
}

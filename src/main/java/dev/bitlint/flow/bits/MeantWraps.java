package dev.bitlint.flow.bits;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Uses;
import dev.bitlint.ir.Variable;
import java.util.List;
import java.util.Set;

/** Shifts that give the right value although, or because, Java takes their distance modulo the width. */
public final class MeantWraps {
    private MeantWraps() {}

    public static boolean isMeant(Flow flow, Expr.Binary shift, long distance) {
        return isFromTop(flow, shift, distance)
                || isSignOfInt(shift, distance)
                || isUndone(flow, shift)
                || isRotation(flow, shift)
                || isIdle(flow, shift, distance)
                || changesWord(flow, shift)
                || picksBitOfWord(flow, shift);
    }

    /** {@code -1 >>> (64 - n)}: on an int it wraps to {@code 32 - n}, and with no bits at all it is an idiom's known edge. */
    private static boolean isFromTop(Flow flow, Expr.Binary shift, long distance) {
        boolean isIdiom = flow.isConstant(shift.left(), -1) && shift.is(Operator.SHIFT_RIGHT_UNSIGNED);
        return Forms.subtractedFrom(flow, shift.right()).orElse(0) == Long.SIZE
                && (isIdiom
                        || (distance > Integer.SIZE
                                && distance < Long.SIZE
                                && shift.operator().isRightShift()));
    }

    private static boolean isSignOfInt(Expr.Binary shift, long distance) {
        return distance == Long.SIZE - 1
                && shift.operator().isRightShift()
                && !(shift.left() instanceof Expr.Cast cast && cast.narrows());
    }

    /** {@code x << 56 >> 56} keeps the low byte of an int as it does of a long. */
    private static boolean isUndone(Flow flow, Expr.Binary shift) {
        Node other =
                shift.is(Operator.SHIFT_LEFT) ? Uses.of(shift) : shift.left().written();
        return other instanceof Expr.Binary back
                && isOpposite(shift, back)
                && flow.same(back.right(), shift.right())
                && flow.constant(shift.right()).orElse(1) % shift.type().width() != 0;
    }

    private static boolean isRotation(Flow flow, Expr.Binary shift) {
        if (!(Uses.of(shift) instanceof Expr.Binary join && Uses.joins(join))
                || !(join.other(shift).written() instanceof Expr.Binary other
                        && isOpposite(shift, other)
                        && flow.same(other.left(), shift.left()))) {
            return false;
        }
        return (flow.constant(shift.right()).orElse(0)
                                + flow.constant(other.right()).orElse(0))
                        % shift.type().width()
                == 0;
    }

    /** {@code x | x >> 32} on an int is {@code x}, as it would be on a long with no upper half. */
    private static boolean isIdle(Flow flow, Expr.Binary shift, long distance) {
        return distance == shift.type().width()
                && shift.operator().isRightShift()
                && Uses.of(shift) instanceof Expr.Binary or
                && or.is(Operator.OR)
                && flow.same(or.other(shift), shift.left());
    }

    /** A distance that runs on while the word under it is exchanged for the next. */
    private static boolean changesWord(Flow flow, Expr.Binary shift) {
        return shift.operator().isRightShift()
                && flow.constant(shift.right()).isEmpty()
                && flow.localSources(shift.left()).size() > 1;
    }

    private static boolean isOpposite(Expr.Binary shift, Expr.Binary other) {
        return other.operator().isShift()
                && other.operator().isRightShift() != shift.operator().isRightShift();
    }

    /** {@code 1L << i} in a routine that also divides {@code i} to find its word. */
    static boolean picksBitOfWord(Flow flow, Expr.Binary shift) {
        List<Expr> positions = flow.localDefinition(shift.right()).all(Expr.class).stream()
                .filter(part -> Variable.namedBy(part).isPresent() || part instanceof Expr.Call)
                .toList();
        return flow.constant(shift.right()).isEmpty()
                && shift.routine().body().all(Expr.Binary.class).stream()
                        .filter(word -> word.operator().isRightShift()
                                ? Set.of(5L, 6L)
                                        .contains(flow.constant(word.right()).orElse(0))
                                : word.is(Operator.DIVIDE)
                                        && Set.of(32L, 64L)
                                                .contains(flow.constant(word.right())
                                                        .orElse(0)))
                        .anyMatch(word -> word.left().all(Expr.class).stream()
                                .anyMatch(part -> positions.stream()
                                        .anyMatch(position ->
                                                flow.constant(position).isEmpty() && flow.same(position, part))));
    }
}

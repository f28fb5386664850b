package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Uses;
import java.util.Optional;
import java.util.stream.Stream;

/** Recognises masks that are applied to a counter or a length to wrap it, pace it or round it. */
final class Counters {
    /** Lower bits of a counter are often tested for their own sake. */
    private static final long SHORTEST_PERIOD = 32;

    /** A short loop may well treat its two halves differently. */
    private static final long FEWEST_PERIODS = 16;

    /** A round-down mask may leave out this many low bits. */
    private static final int WIDEST_BLOCK = 12;

    private Counters() {}

    /** {@code i = (i + 1) & mask} */
    static boolean wraps(Flow flow, Expr.Binary and, Expr masked) {
        return and.withCasts().parent() instanceof Expr.Assign store
                && Forms.incremented(flow, masked)
                        .filter(counter -> flow.same(counter, store.target()))
                        .isPresent();
    }

    /** {@code x + size - 1}, the first half of rounding up. */
    static boolean isRaisedToward(Flow flow, Expr masked, Expr size) {
        if (!(flow.localDefinition(masked) instanceof Expr.Binary sum)) {
            return false;
        }
        long block = flow.constant(size).orElse(0);
        if (block > 2
                && Long.bitCount(block) == 1
                && Forms.besides(flow, sum, Operator.ADD, block - 1).isPresent()) {
            return true;
        }
        Optional<Expr> before = Forms.decremented(flow, sum);
        return before.orElse(sum).uncast() instanceof Expr.Binary raised
                && raised.is(Operator.ADD)
                && (block == 0 || block > 2)
                && raised.children().stream()
                        .flatMap(term -> before.isPresent()
                                ? Stream.of(term)
                                : Forms.decremented(flow, flow.localDefinition(term)).stream())
                        .anyMatch(term -> flow.same(term, size));
    }

    /** {@code if ((steps & 64) == 0) work();} in the loop that counts the steps. */
    static boolean paces(Flow flow, Expr.Binary and, Expr masked, long bit) {
        if (bit < SHORTEST_PERIOD
                || Long.bitCount(bit) != 1
                || !(and.parent() instanceof Expr.Binary test
                        && test.is(Operator.EQUAL)
                        && flow.isConstant(test.other(and), 0)
                        && test.parent() instanceof Stmt.If choice
                        && choice.otherwise() == null)) {
            return false;
        }
        Expr read = masked.uncast() instanceof Expr.Assign step ? step.target() : masked.uncast();
        if (!(read instanceof Expr.LocalAccess counter)
                || counter.local().assignments().size() != 1) {
            return false;
        }
        Expr.Assign step = counter.local().assignments().get(0);
        return Forms.incremented(flow, step)
                        .filter(before -> flow.same(before, counter))
                        .isPresent()
                && Stream.concat(step.enclosing(Stmt.Loop.class).stream(), step.enclosing(Stmt.ForEach.class).stream())
                        .anyMatch(loop -> loop.contains(choice))
                && flow.value(counter).max() / FEWEST_PERIODS >= bit
                && !choice.then().all(Expr.Call.class).isEmpty()
                && counter.local().accesses().stream().noneMatch(other -> !and.contains(other) && isBitUse(other));
    }

    private static boolean isBitUse(Expr counter) {
        return Uses.operationOn(counter)
                .filter(use -> use.operator().isBitwise() || use.operator().isShift())
                .isPresent();
    }

    /** Whether a mask keeps all high bits and drops the lowest, but has a gap, and its result is a position below the masked length. */
    static boolean roundsWithHole(Flow flow, Expr.Binary and, Expr length, long mask) {
        long dropped = ~mask;
        if (dropped <= 0 || dropped >> WIDEST_BLOCK != 0 || (dropped & 3) != 3 || Forms.isLowMask(dropped)) {
            return false;
        }
        return flow.copies(and, Reach.ROUTINE).stream()
                .flatMap(position -> Uses.operationOn(position).stream())
                .filter(test -> test.operator().isComparison()
                        && !test.operator().isEquality()
                        && test.parent() instanceof Stmt.Loop)
                .anyMatch(test ->
                        test.all(Expr.class).stream().anyMatch(part -> !and.contains(part) && flow.same(part, length))
                                || test.enclosing(Stmt.Loop.class)
                                        .filter(loop -> !loop.updates().isEmpty())
                                        .isPresent());
    }
}

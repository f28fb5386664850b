package dev.bitlint.rules.bytewise;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.memory.Sweep;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.stream.Stream;

/** Whether the code would be better for following the advice. */
final class Gain {
    /** A loop over words is longer than one over bytes, so it must have several words to do. */
    private static final int FEWEST_COMBINED = 32;

    private Gain() {}

    static boolean isReal(Flow flow, Sweep sweep, List<Transfer> transfers) {
        Transfer transfer = transfers.get(0);
        Value length = sweep.loop().tripCount().map(sweep.loops()::valueOf).orElse(Datum.anyOf(Type.LONG));
        long most = length.max();
        if (transfers.size() > 1 || fillsOtherArrays(sweep, transfer) || isOneOfParallelCases(sweep)) {
            return false;
        } else if (!transfer.combines()) {
            return most >= Long.BYTES
                    && (length.isConstant() || !hasShortArray(transfer))
                    && !copiesOneElement(flow, sweep)
                    && !hasTwoBounds(sweep)
                    && !needsTemporaryArray(transfer);
        }
        return most >= FEWEST_COMBINED
                && sweep.statement().enclosingLoop().isEmpty()
                && sweep.statement().enclosing(Stmt.Switch.class).isEmpty()
                && (transfer.keys().isEmpty()
                        ? !transfer.xors() && length.trailingZeros() >= 2
                        : transfer.sources().size() == 1);
    }

    /** A bulk copy would first have to work out which bound comes sooner. */
    private static boolean hasTwoBounds(Sweep sweep) {
        return sweep.statement() instanceof Stmt.Loop loop
                && loop.condition() instanceof Expr.Binary test
                && test.is(Operator.CONDITIONAL_AND);
    }

    /** The JDK's streams move bytes in bulk only through an array, and a buffer may have none. */
    private static boolean needsTemporaryArray(Transfer transfer) {
        return hasEndIn(transfer, "java.nio.") && hasEndIn(transfer, "java.io.");
    }

    private static boolean hasEndIn(Transfer transfer, String packagePrefix) {
        return transfer.walks()
                .flatMap(walk -> Stream.ofNullable(walk.access().storage()))
                .anyMatch(storage -> storage.type().name().startsWith(packagePrefix));
    }

    private static boolean hasShortArray(Transfer transfer) {
        return transfer.isOfArrays()
                && transfer.walks()
                        .flatMap(walk -> Stream.ofNullable(walk.access().storage()))
                        .anyMatch(array -> array.length().max() <= Long.BYTES);
    }

    /** The loop around it steps by as many bytes as it copies, so they are one element, such as a pixel. */
    private static boolean copiesOneElement(Flow flow, Sweep sweep) {
        return sweep.statement().enclosingLoop().orElse(null) instanceof Stmt.Loop outer
                && outer.condition() instanceof Expr.Binary test
                && outer.all(Expr.Assign.class).stream()
                        .filter(step -> Variable.namedBy(step.target()).isPresent()
                                && Stream.of(test.left(), test.right())
                                        .map(Variable::namedBy)
                                        .anyMatch(Variable.namedBy(step.target())::equals))
                        .anyMatch(step -> step.value() instanceof Expr.Binary sum
                                && sum.is(Operator.ADD)
                                && sweep.loop()
                                        .tripCount()
                                        .filter(sweep.loops().formOf(flow.term(sum.right()))::equals)
                                        .isPresent());
    }

    /** Where the cases of a switch each fill an array in their own way, the plain copy reads best like the others. */
    private static boolean isOneOfParallelCases(Sweep sweep) {
        return sweep.statement().enclosing(Stmt.Switch.class).stream()
                        .flatMap(choice -> choice.all(Expr.Assign.class).stream()
                                .filter(store -> store.target() instanceof Expr.ArrayAccess)
                                .flatMap(store -> store.enclosing(Stmt.Case.class).stream())
                                .filter(choice::contains))
                        .distinct()
                        .count()
                > 2;
    }

    /** One loop over parallel arrays says that they belong together. */
    private static boolean fillsOtherArrays(Sweep sweep, Transfer transfer) {
        return sweep.statement().all(Expr.Assign.class).stream()
                .anyMatch(store -> store.target() instanceof Expr.ArrayAccess
                        && !store.is(transfer.target().site()));
    }
}

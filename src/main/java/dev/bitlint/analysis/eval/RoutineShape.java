package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import dev.bitlint.knowledge.Contract;
import dev.bitlint.knowledge.Tag;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the evaluator works out about a routine from its text alone, once. */
final class RoutineShape {
    private final Routine routine;
    private final Premises premises;
    private final Terms terms;
    private final @Nullable Contract[] contracts;
    private final Map<Local, Boolean> confined = new HashMap<>();
    private final BitSet effects = new BitSet();
    private @Nullable Slice resultSlice;

    RoutineShape(Routine routine, Premises premises) {
        this.routine = routine;
        this.premises = premises;
        this.terms = new Terms(routine, this);
        this.contracts = new Contract[routine.nodes().size()];
        for (Node node : routine.nodes()) {
            if (node instanceof Expr.Assign || node instanceof Expr.Call) {
                effects.set(node.site().index());
            }
        }
    }

    /** Whether it holds an assignment or a call. */
    boolean hasEffects(Node node) {
        int first = effects.nextSetBit(node.site().index());
        return first >= 0 && first < node.endIndex();
    }

    Premises premises() {
        return premises;
    }

    Contract contractOf(Expr.Call call) {
        Contract contract = contracts[call.site().index()];
        if (contract == null) {
            contract = premises.contractOf(call);
            contracts[call.site().index()] = contract;
        }
        return contract;
    }

    /** Whether the call changes nothing, and gives the same result until something else does. */
    boolean isPure(Expr.Call call) {
        return JdkMethods.isArithmetic(call) || contractOf(call).has(Tag.PURE);
    }

    Terms terms() {
        return terms;
    }

    /** What the routine's result, and its checks of its parameters, depend on. */
    Slice resultSlice() {
        if (resultSlice == null) {
            resultSlice = Slice.ofResult(routine, this);
        }
        return resultSlice;
    }

    /** Whether the local is the only name that its array ever has, so that its elements can be followed. */
    boolean isConfined(Local local) {
        return confined.computeIfAbsent(
                local,
                key -> local.accesses().stream()
                        .allMatch(access -> !access.isInClosure()
                                && (access.parent() instanceof Stmt.Return || ArrayUse.of(access) != ArrayUse.ESCAPE)));
    }

    /** The initialiser of a local that equals it everywhere: neither the local nor anything in it ever changes. */
    @Nullable
    Expr definitionOf(Local local) {
        Expr initializer = local.isNeverAssigned() ? local.initializer() : null;
        Term term = initializer == null ? null : terms.of(initializer);
        return term != null && !term.readsHeap() && term.variables().stream().allMatch(RoutineShape::neverChanges)
                ? initializer
                : null;
    }

    private static boolean neverChanges(Variable variable) {
        return !(variable instanceof Local local) || local.isNeverAssigned();
    }
}

package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import dev.bitlint.knowledge.Contract;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.knowledge.Tag;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the evaluator works out about a routine without running it, once. */
final class RoutineShape {
    private static final int LARGEST_HELPER = 40;

    private final Routine routine;
    private final Surroundings surroundings;
    private final @Nullable Contract[] contracts;
    private final @Nullable Datum[] constants;
    private final BitSet lookedForConstant = new BitSet();
    private final Map<Variable, Contract> declared = new HashMap<>();
    private final Map<Local, Boolean> confined = new HashMap<>();
    private final BitSet localEffects = new BitSet();
    private final BitSet heapEffects = new BitSet();
    private final BitSet lookedForHelper = new BitSet();
    private final BitSet helpers = new BitSet();
    private final Map<Site, Slice> slices = new HashMap<>();
    private @Nullable Formulas formulas;
    private @Nullable Definitions definitions;
    private @Nullable Slice resultSlice;

    RoutineShape(Routine routine, Surroundings surroundings) {
        this.routine = routine;
        this.surroundings = surroundings;
        this.contracts = new Contract[routine.nodes().size()];
        this.constants = new Datum[contracts.length];
        for (Node node : routine.nodes()) {
            if (node instanceof Expr.Assign assign) {
                (assign.target() instanceof Expr.LocalAccess ? localEffects : heapEffects)
                        .set(node.site().index());
            } else if (node instanceof Expr.Call
                    || (node instanceof Stmt.ForEach loop
                            && !loop.source().type().is(Type.Kind.ARRAY))) {
                heapEffects.set(node.site().index());
            }
        }
    }

    Routine routine() {
        return routine;
    }

    Premises premises() {
        return surroundings.premises;
    }

    Usages usages() {
        return surroundings.usages;
    }

    RoutineShape outlineOf(Routine other) {
        return surroundings.outlineOf(other);
    }

    Formulas formulas() {
        if (formulas == null) {
            formulas = new Formulas(this);
        }
        return formulas;
    }

    Definitions definitions() {
        if (definitions == null) {
            definitions = new Definitions(this);
        }
        return definitions;
    }

    Slice sliceOf(Expr question) {
        Slice slice = slices.get(question.site());
        if (slice == null) {
            slice = Slice.of(question, this);
            slices.put(question.site(), slice);
        }
        return slice;
    }

    /** What the routine's result, and its checks of its parameters, depend on. */
    Slice resultSlice() {
        if (resultSlice == null) {
            resultSlice = Slice.ofResult(routine, this);
        }
        return resultSlice;
    }

    /** The value of a literal, or of a field that is a compile-time constant. */
    @Nullable
    Datum constantOf(Expr expression) {
        int index = expression.site().index();
        if (!lookedForConstant.get(index)) {
            lookedForConstant.set(index);
            constants[index] = Folding.ofConstant(expression);
        }
        return constants[index];
    }

    Contract contractOf(Expr.Call call) {
        Contract contract = contracts[call.site().index()];
        if (contract == null) {
            contract = premises().contractOf(call);
            contracts[call.site().index()] = contract;
        }
        return contract;
    }

    /** Adds what annotations say of a field, or of one of the routine's parameters or locals. */
    Datum asDeclared(Variable variable, Datum known) {
        if (premises().isStrict() || !variable.type().isIntegral()) {
            return known;
        }
        Contract contract = declared.get(variable);
        if (contract == null) {
            contract = variable instanceof Field field ? Contracts.of(field) : Contracts.of(routine, (Local) variable);
            declared.put(variable, contract);
        }
        return Promises.withRange(contract, known, variable.type());
    }

    /** Whether the call changes nothing, and gives the same result until something else does. */
    boolean isPure(Expr.Call call) {
        return JdkMethods.isArithmetic(call) || contractOf(call).has(Tag.PURE);
    }

    boolean changesNothing(Expr.Call call) {
        return isPure(call) || resultOfHelper(call) != null;
    }

    /**
     * The expression that a helper returns. A helper is a short method of the caller's own class that cannot be
     * overridden and only computes a value. It counts as part of its caller, so it is followed by every evaluation.
     */
    @Nullable
    Expr resultOfHelper(Expr.Call call) {
        int index = call.site().index();
        if (!lookedForHelper.get(index)) {
            lookedForHelper.set(index);
            helpers.set(index, isHelper(call, /* mayCallHelpers= */ true));
        }
        return helpers.get(index) ? resultOf(call.method().routine().orElseThrow()) : null;
    }

    private boolean isHelper(Expr.Call call, boolean mayCallHelpers) {
        Type type = call.type();
        if (!(call.method().has(Trait.FINAL) && call.method().owner().equals(routine.owner()))
                || !(type.isIntegralOrBoolean() || (call.arguments().isEmpty() && !type.is(Type.Kind.VOID)))
                || call.isConstructor()
                || JdkMethods.isOfJdk(call)) {
            return false;
        }
        Routine callee =
                call.method().hasLoop() ? null : call.method().routine().orElse(null);
        if (callee == null || callee.nodes().size() > LARGEST_HELPER || resultOf(callee) == null) {
            return false;
        }
        RoutineShape shape = outlineOf(callee);
        for (Node node : callee.nodes()) {
            if (node instanceof Expr.Assign
                    || node instanceof Expr.Switch
                    || (node instanceof Expr.Call inner
                            && !shape.isPure(inner)
                            && !(mayCallHelpers && shape.isHelper(inner, /* mayCallHelpers= */ false)))) {
                return false;
            }
        }
        return true;
    }

    /** What a routine returns, if nothing but declarations come before that. */
    private static @Nullable Expr resultOf(Routine routine) {
        for (Stmt statement : routine.body().statements()) {
            if (!(statement instanceof Stmt.Declare)) {
                return statement instanceof Stmt.Return exit ? exit.value() : null;
            }
        }
        return null;
    }

    /** Whether it holds an assignment to a local. */
    boolean assignsLocals(Node node) {
        int first = localEffects.nextSetBit(node.site().index());
        return first >= 0 && first < node.endIndex();
    }

    /** The first node from this position on that stores to the heap, or runs other code. */
    @Nullable
    Node heapEffectFrom(int position) {
        int next = heapEffects.nextSetBit(position);
        return next < 0 ? null : routine.nodes().get(next);
    }

    /** Whether one of the nodes that {@link #heapEffectFrom} gives may change a formula. */
    boolean mayChange(Node effect, Formula formula) {
        if (effect instanceof Expr.Assign assign) {
            return assign.target() instanceof Expr.FieldAccess access
                    ? formula.reads(access.field())
                    : formula.isExposedTo(Formula.Exposure.ELEMENT_STORES);
        }
        return formula.readsHeap() && !(effect instanceof Expr.Call call && changesNothing(call));
    }

    boolean changesAnythingIn(List<? extends Node> parts) {
        for (Node part : parts) {
            if (assignsLocals(part) || changesHeapIn(part)) {
                return true;
            }
        }
        return false;
    }

    boolean changesHeapIn(Node code) {
        for (Node effect = heapEffectFrom(code.site().index());
                effect != null && code.contains(effect);
                effect = heapEffectFrom(effect.site().index() + 1)) {
            if (!(effect instanceof Expr.Call call && changesNothing(call))) {
                return true;
            }
        }
        return false;
    }

    /** Whether the local is the only name that its array ever has, so that its elements can be followed. */
    boolean isConfined(Local local) {
        return confined.computeIfAbsent(
                local,
                key -> local.accesses().stream()
                        .allMatch(access -> !access.isInClosure()
                                && (access.parent() instanceof Stmt.Return
                                        || isHandedOver(access)
                                        || ArrayUse.of(access) != ArrayUse.ESCAPE)));
    }

    /** Whether this is the last that is seen of a local, as its array is stored in a field. */
    private static boolean isHandedOver(Expr.LocalAccess access) {
        List<Expr.LocalAccess> all = access.local().accesses();
        return access.parent() instanceof Expr.Assign store
                && store.target() instanceof Expr.FieldAccess
                && store.parent() instanceof Stmt.Evaluate
                && access.is(all.get(all.size() - 1))
                && access.enclosingLoop().isEmpty();
    }
}

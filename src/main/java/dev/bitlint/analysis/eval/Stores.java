package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads and writes of locals, fields and array elements. */
final class Stores {
    private static final int LARGEST_INDEX = 4;

    private Stores() {}

    static Datum readField(Frame frame, Expr.FieldAccess access, State state) {
        Field field = access.field();
        if (access.target() != null) {
            frame.expressions.evaluate(access.target(), state);
        }
        Datum constant = frame.outline.constantOf(access);
        if (constant != null) {
            return constant;
        }
        Datum known = state.knowsFormulas() ? state.get(frame.formulas.of(access)) : null;
        if (known != null) {
            return ArrayUse.of(access) == ArrayUse.ESCAPE ? known.withoutElements() : known;
        }
        Optional<Datum> summary =
                frame.slice.follows(access) ? frame.surroundings.field(field) : Optional.of(Datum.unknown());
        if (summary.isEmpty()) {
            state.die();
        }
        return frame.outline.asDeclared(field, summary.orElse(Datum.unknown()));
    }

    static Datum readElement(Frame frame, Expr.ArrayAccess access, State state) {
        Datum array = frame.expressions.evaluate(access.array(), state);
        Value index = frame.expressions.evaluate(access.index(), state).as(Type.INT);
        if (access.array() instanceof Expr.LocalAccess variable
                && variable.local().isNeverAssigned()) {
            // The index may have stored into this very array.
            array = state.get(variable.local());
        } else if (array instanceof Sequence
                && !access.index().all(Expr.Assign.class).isEmpty()) {
            array = array.withoutElements();
        }
        if (frame.slice.follows(access)) {
            array = withTable(frame, access.array(), array);
        }
        assumeAccepted(frame, access, access.index(), Sequence.lengthOf(array).max() - 1, state);
        if (!(array instanceof Sequence sequence)) {
            return Datum.unknown();
        }
        if (sequence.excludes(index) && frame.effort.isExact()) {
            frame.jumps.raise("ArrayIndexOutOfBoundsException", state);
        } else if (frame.effort.isExact() && sequence.length().isConstant() && !sequence.includes(index)) {
            frame.jumps.raise("ArrayIndexOutOfBoundsException", state.copy());
        }
        return sequence.get(index);
    }

    /** An index or a length that has just been used is within its bounds, or the use would have thrown. */
    static void assumeAccepted(Frame frame, Expr use, Expr number, long greatest, State state) {
        Value value = frame.latest(number).as(Type.INT);
        boolean mayFail = value.min() < 0 || value.max() > greatest;
        if (mayFail && greatest >= 0 && number.size() <= LARGEST_INDEX && !frame.effort.isExact()) {
            // One that always fails is a fault of its own, which is no reason to overlook the code after it.
            State accepted = state.copy();
            new Guard(frame, use, accepted).assume(number, Value.range(Integer.SIZE, 0, greatest));
            state.become(accepted.isDead() ? state : accepted);
        }
    }

    /** Adds the elements of a table. An initialiser block may be the one that fills it. */
    static Datum withTable(Frame frame, Expr array, Datum known) {
        boolean isBlock = frame.routine.kind() == Routine.Kind.INITIALIZER
                && frame.routine.name().isEmpty();
        Field field = isBlock ? null : frame.formulas.tableReadBy(array);
        return field == null ? known : frame.surroundings.table(field).orElse(known);
    }

    static Datum assign(Frame frame, Expr.Assign assign, State state) {
        Expr target = assign.target();
        if (assign.form() == Expr.Assign.Form.PLAIN) {
            for (Node part : target.children()) {
                frame.expressions.evaluate((Expr) part, state);
            }
        }
        Datum value = frame.expressions.evaluate(assign.value(), state);
        if (target.type().isIntegral()
                && target.type().kind() != assign.value().type().kind()) {
            value = Operators.convert(value, assign.value().type(), target.type());
        }
        if (state.isDead()) {
            return Datum.unknown();
        }
        if (target instanceof Expr.LocalAccess access) {
            frame.bind(access.local(), value, state);
        } else if (target instanceof Expr.FieldAccess access) {
            frame.changeField(access.field(), state);
            Formula formula = frame.formulas.of(access);
            if (formula != null && access.target() == null) {
                state.refine(formula, frame.tracksElementsOf(access.field()) ? value : value.withoutElements());
            }
        } else if (target instanceof Expr.ArrayAccess access) {
            if (assign.form() == Expr.Assign.Form.PLAIN) {
                assumeAccepted(
                        frame,
                        assign,
                        access.index(),
                        Sequence.lengthOf(frame.latest(access.array())).max() - 1,
                        state);
            }
            frame.changeElements(state);
            Value element = value.as(access.type());
            Sequence before = knownElementsOf(frame, access.array(), state);
            if (before != null) {
                replace(frame, access.array(), state, stored(frame, assign, access, element, before));
            }
        }
        return assign.form() == Expr.Assign.Form.POSTFIX ? frame.latest(target) : value.withoutElements();
    }

    private static Sequence stored(
            Frame frame, Expr.Assign assign, Expr.ArrayAccess access, Value element, Sequence before) {
        if (access.array() instanceof Expr.LocalAccess array
                && array.local().assignments().stream().anyMatch(assign::contains)) {
            return Sequence.ofLength(before.length());
        }
        return before.set(frame.latest(access.index()).as(Type.INT), element);
    }

    /** Changes what is known of the elements of the array that a variable holds. */
    static void update(Frame frame, Expr array, State state, UnaryOperator<Sequence> change) {
        Sequence before = knownElementsOf(frame, array, state);
        if (before != null) {
            replace(frame, array, state, change.apply(before));
        }
    }

    private static @Nullable Sequence knownElementsOf(Frame frame, Expr array, State state) {
        Datum held = null;
        if (array instanceof Expr.LocalAccess access) {
            held = state.get(access.local());
        } else if (array instanceof Expr.FieldAccess && state.knowsFormulas()) {
            held = state.get(frame.formulas.of(array));
        }
        return held instanceof Sequence sequence && !sequence.elements().isEmpty() ? sequence : null;
    }

    private static void replace(Frame frame, Expr array, State state, Sequence changed) {
        if (array instanceof Expr.LocalAccess access) {
            state.refine(access.local(), changed);
        } else {
            state.refine(Objects.requireNonNull(frame.formulas.of(array)), changed);
        }
    }

    /** Forgets whatever a piece of code may change. */
    static void forgetChanges(Frame frame, Node code, State state) {
        for (Node node : code.subtree()) {
            if (node instanceof Expr.Assign assign && assign.target() instanceof Expr.LocalAccess access) {
                state.assign(access.local(), Datum.unknown());
            } else if (node instanceof Expr.Assign assign && assign.target() instanceof Expr.FieldAccess access) {
                frame.changeField(access.field(), state);
            } else if (node instanceof Expr array
                    && array.type().is(Type.Kind.ARRAY)
                    && ArrayUse.of(array) == ArrayUse.WRITE) {
                update(frame, array, state, sequence -> Sequence.ofLength(sequence.length()));
            }
        }
        if (frame.outline.changesHeapIn(code)) {
            frame.changeHeap(state);
        }
    }
}

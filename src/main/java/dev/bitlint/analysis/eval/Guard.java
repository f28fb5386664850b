package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Shape;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Records in a state what a test has just shown about some expressions, and about all that follows from them. */
final class Guard {
    private static final int DEEPEST = 6;

    private final Frame frame;
    private final Expr test;
    private final State state;
    private int depth;

    /** A call in the test that has been seen to change nothing. */
    private Expr.@Nullable Call harmless;

    /** The {@code test} is all that ran since the expressions in question were evaluated. */
    Guard(Frame frame, Expr test, State state) {
        this.frame = frame;
        this.test = test;
        this.state = state;
    }

    void assumeComparison(Expr.Binary comparison, boolean truth) {
        Expr left = comparison.left();
        Expr right = comparison.right();
        if (left.type().isFloating()
                && !Reals.canBe(truth, frame.latest(left), comparison.operator(), frame.latest(right))) {
            state.die();
        }
        if (!left.type().isIntegralOrBoolean()
                || left.type().kind() != right.type().kind()) {
            return;
        }
        Operator operator =
                truth ? comparison.operator() : comparison.operator().negated();
        Value a = valueOf(left);
        Value b = valueOf(right);
        Optional<Value> allowed = Operators.satisfying(a, operator, b);
        assume(left, allowed);
        if (allowed.isEmpty() || (a.isConstant() && b.isConstant())) {
            return;
        }

        assume(right, Operators.satisfying(b, operator.mirrored(), a));
        if (left.type().isIntegral() && !a.isConstant() && !b.isConstant()) {
            assumeRelation(left, operator, right);
        }
    }

    /** Keeps what no range can hold: how two integers of one width compare. */
    void assumeRelation(Expr left, Operator operator, Expr right) {
        Formula first = state.isDead() ? null : frame.formulas.of(left);
        Formula second = first == null ? null : frame.formulas.of(right);
        if (first == null || second == null || frame.hasPinnedNodes()) {
            return;
        }
        if (operator == Operator.EQUAL && Idioms.isLowestBitOf(first, second)) {
            assumeShape(right, Shape.POWER_OF_TWO);
        } else if (operator == Operator.EQUAL && Idioms.isLowestBitOf(/* first= */ second, first)) {
            assumeShape(left, Shape.POWER_OF_TWO);
        } else if (!mayChange(first, left) && !mayChange(second, right)) {
            Orders.assume(frame.formulas, first, operator, second, state);
        }
    }

    /** A parameter that the callee never changes still is the argument, so its checks hold for the caller too. */
    void assumeOfArguments(Expr.Call call, Routine callee, State exit) {
        Expr.Call outer = harmless;
        harmless = exit.changedHeap() ? null : call;
        for (Local parameter : callee.parameters()) {
            Expr argument = References.argumentFor(parameter, call).orElse(null);
            if (argument != null
                    && parameter.isNeverAssigned()
                    && parameter.type().isIntegralOrBoolean()) {
                assume(argument, exit.get(parameter).as(parameter.type()));
            }
        }
        harmless = outer;
    }

    void assumeShape(Expr expression, Shape shape) {
        assume(expression, valueOf(expression).withShape(shape));
    }

    Value valueOf(Expr expression) {
        return frame.latest(expression).as(expression.type());
    }

    void assume(Expr expression, Optional<Value> value) {
        if (value.isPresent()) {
            assume(expression, value.get());
        } else {
            state.die();
        }
    }

    void assume(Expr expression, Value shown) {
        if (state.isDead()
                || !expression.type().isIntegralOrBoolean()
                || shown.width() != expression.type().width()) {
            return;
        }
        Value before = valueOf(expression);
        if (shown.includes(before)) {
            return;
        }
        Optional<Value> both = before.meet(shown);
        if (both.isEmpty()) {
            state.die();
        } else if (depth < DEEPEST && frame.pinned(expression) == null) {
            depth++;
            remember(expression, both.get(), expression);
            new Operands(this, frame, test, state).assumeOfParts(expression, both.get());
            depth--;
        }
    }

    /** Records a value for a place that has had it since {@code since} was evaluated. */
    void remember(Expr place, Value value, Expr since) {
        if (place instanceof Expr.LocalAccess access) {
            Local local = access.local();
            if (!isAssigned(local, since)) {
                Datum current = state.get(local);
                int smear = current instanceof Datum.Int known ? known.smear() : 1;
                Optional<Value> both = current.as(local.type()).meet(value);
                if (both.isPresent()) {
                    state.refine(local, new Datum.Int(both.get(), smear));
                    if (state.knowsOrders()) {
                        spreadByOrders(frame.formulas.of(local), both.get());
                    }
                    recomputeFrom(local);
                } else {
                    state.die();
                }
            }
            return;
        }
        Formula formula = frame.formulas.of(place);
        if (formula != null && !(place instanceof Expr.Cast) && !mayChange(formula, since)) {
            state.refine(formula, Datum.of(value).sharpenedBy(state.get(formula), place.type()));
            spreadByOrders(formula, value);
            if (formula.readsHeap() || formula.field() != null) {
                List<Variable> variables = new ArrayList<>();
                formula.addVariablesTo(variables);
                for (Variable variable : variables) {
                    recomputeFrom(variable);
                }
            }
        }
    }

    private void spreadByOrders(Formula formula, Value value) {
        // The formula of a local is that of its definition, which the test itself may have changed.
        if (!frame.hasPinnedNodes() && state.knowsOrders() && !mayChange(formula, test)) {
            Orders.spread(formula, value, state);
        }
    }

    private void recomputeFrom(Variable variable) {
        if (!frame.hasPinnedNodes()) {
            new Dependents(frame, frame.momentOf(test), state).recompute(variable);
        }
    }

    private boolean isAssigned(Local local, Expr except) {
        if (!frame.outline.assignsLocals(test)) {
            return false;
        }
        for (Expr.Assign assign : test.all(Expr.Assign.class)) {
            if (!assign.is(except)
                    && assign.target() instanceof Expr.LocalAccess target
                    && target.local().equals(local)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayChange(Formula formula, Expr except) {
        if (frame.outline.assignsLocals(test)) {
            for (Expr.Assign assign : test.all(Expr.Assign.class)) {
                if (!assign.is(except)
                        && assign.target() instanceof Expr.LocalAccess target
                        && formula.reads(target.local())) {
                    return true;
                }
            }
        }
        for (Node effect = frame.outline.heapEffectFrom(test.site().index());
                effect != null && test.contains(effect);
                effect = frame.outline.heapEffectFrom(effect.site().index() + 1)) {
            if (!effect.is(except) && !effect.is(harmless) && frame.outline.mayChange(effect, formula)) {
                return true;
            }
        }
        return false;
    }
}

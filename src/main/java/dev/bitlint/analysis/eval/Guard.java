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

/** Works back from what a test has just shown about an expression to what that says about its parts. */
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
        assume(left, Operators.satisfying(a, operator, b));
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
        harmless = exit.changedHeap() ? null : call;
        for (Local parameter : callee.parameters()) {
            Expr argument = References.argumentFor(parameter, call).orElse(null);
            if (argument != null
                    && parameter.isNeverAssigned()
                    && parameter.type().isIntegralOrBoolean()) {
                assume(argument, exit.get(parameter).as(parameter.type()));
            }
        }
    }

    private void assumeShape(Expr expression, Shape shape) {
        assume(expression, valueOf(expression).withShape(shape));
    }

    private Value valueOf(Expr expression) {
        return frame.latest(expression).as(expression.type());
    }

    private void assume(Expr expression, Optional<Value> value) {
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
            assumeOfParts(expression, both.get());
            depth--;
        }
    }

    /** Records a value for a place that has had it since {@code since} was evaluated. */
    private void remember(Expr place, Value value, Expr since) {
        if (place instanceof Expr.LocalAccess access) {
            Local local = access.local();
            if (!isAssigned(local, since)) {
                Datum current = state.get(local);
                int smear = current instanceof Datum.Int known ? known.smear() : 1;
                Optional<Value> both = current.as(local.type()).meet(value);
                if (both.isPresent()) {
                    state.refine(local, new Datum.Int(both.get(), smear));
                    spread(frame.formulas.of(local), both.get(), List.of(local));
                } else {
                    state.die();
                }
            }
            return;
        }
        Formula formula = frame.formulas.of(place);
        if (formula != null && !(place instanceof Expr.Cast) && !mayChange(formula, since)) {
            state.refine(formula, Datum.of(value).sharpenedBy(state.get(formula), place.type()));
            List<Variable> variables = new ArrayList<>();
            if (formula.readsHeap() || formula.field() != null) {
                formula.addVariablesTo(variables);
            }
            spread(formula, value, variables);
        }
    }

    private void spread(Formula formula, Value value, List<Variable> variables) {
        if (frame.hasPinnedNodes()) {
            return;
        }
        // The formula of a local is that of its definition, which the test itself may have changed.
        if (state.knowsFormulas() && !mayChange(formula, test)) {
            Orders.spread(formula, value, state);
        }
        for (Variable variable : variables) {
            new Dependents(frame, frame.momentOf(test), state).recompute(variable);
        }
    }

    private boolean isAssigned(Local local, Expr except) {
        for (Expr.Assign assign :
                frame.outline.assignsLocals(test) ? test.all(Expr.Assign.class) : List.<Expr.Assign>of()) {
            if (!assign.is(except)
                    && assign.target() instanceof Expr.LocalAccess target
                    && target.local().equals(local)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayChange(Formula formula, Expr except) {
        for (Expr.Assign assign :
                frame.outline.assignsLocals(test) ? test.all(Expr.Assign.class) : List.<Expr.Assign>of()) {
            if (!assign.is(except)
                    && assign.target() instanceof Expr.LocalAccess target
                    && formula.reads(target.local())) {
                return true;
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

    private void assumeOfParts(Expr expression, Value value) {
        if (expression instanceof Expr.LocalAccess access) {
            Expr definition = frame.outline.definitions().at(access.local(), frame.momentOf(test));
            if (definition != null && definition.type().isIntegral()) {
                assume(definition, value);
            }
        } else if (expression instanceof Expr.Cast cast) {
            if (cast.operand().type().isIntegral()
                    && Datum.anyOf(cast.type())
                            .resize(Long.SIZE)
                            .includes(valueOf(cast.operand()).resize(Long.SIZE))) {
                assume(cast.operand(), value.resize(cast.operand().type().width()));
            }
        } else if (expression instanceof Expr.Assign assign && !(assign.target() instanceof Expr.ArrayAccess)) {
            assumeOfTarget(assign, value);
        } else if (expression instanceof Expr.Unary unary && unary.type().isIntegral()) {
            assume(unary.operand(), Operators.unary(unary, Datum.of(value)).as(unary.type()));
        } else if (expression instanceof Expr.Binary binary && binary.type().isIntegral()) {
            assumeOfOperands(binary, value);
        } else if (expression instanceof Expr.Call call && JdkMethods.isArithmetic(call, "bitCount")) {
            if (value.max() <= 1) {
                Optional<Value> single = valueOf(call.argument(0)).withShape(Shape.POWER_OF_TWO);
                assume(call.argument(0), value.min() == 1 ? single.flatMap(bit -> bit.without(0)) : single);
            }
        } else if (expression instanceof Expr.Call call) {
            assumeOfHelper(call, value);
        } else if (expression instanceof Expr.Conditional choice
                && choice.condition() instanceof Expr.LocalAccess flag) {
            boolean mayBeFirst = valueOf(choice.whenTrue()).meet(value).isPresent();
            if (mayBeFirst != valueOf(choice.whenFalse()).meet(value).isPresent()) {
                assume(flag, Value.constant(Integer.SIZE, mayBeFirst ? 1 : 0));
            }
        }
    }

    private void assumeOfHelper(Expr.Call call, Value value) {
        Calls.Visit visit = frame.latestVisit(call);
        Expr result = visit == null ? null : frame.outline.resultOfHelper(call);
        if (visit == null || result == null) {
            return;
        }
        boolean sharesFormulas = visit.frame().formulas.isOfCallee() && !frame.outline.changesAnythingIn(List.of(test));
        State inside = visit.exit().copy();
        inside.inheritFormulas(sharesFormulas ? state : null);
        new Guard(visit.frame(), result, inside).assume(result, value);
        if (inside.isDead()) {
            state.die();
            return;
        }
        if (sharesFormulas) {
            state.resumeFormulas(inside, result.routine());
        }
        Expr.Call outer = harmless;
        assumeOfArguments(call, result.routine(), inside);
        harmless = outer;
    }

    private void assumeOfTarget(Expr.Assign assign, Value value) {
        if (assign.target().children().isEmpty() && assign.form() != Expr.Assign.Form.POSTFIX) {
            remember(assign.target(), value, assign);
        } else if (assign.target() instanceof Expr.LocalAccess && assign.value() instanceof Expr.Binary step) {
            remember(
                    assign.target(),
                    Operators.binary(step, Datum.of(value), frame.latest(step.right()))
                            .as(step.type()),
                    assign);
        }
    }

    private void assumeOfOperands(Expr.Binary binary, Value value) {
        Value a = valueOf(binary.left());
        Value b = valueOf(binary.right());
        switch (binary.operator()) {
            case ADD -> {
                assume(binary.left(), value.subtract(b));
                assume(binary.right(), value.subtract(a));
            }
            case SUBTRACT -> {
                assume(binary.left(), value.add(b));
                assume(binary.right(), a.subtract(value));
            }
            case AND -> {
                assume(binary.left(), a.withBits(value.zeros() & b.ones(), value.ones()));
                assume(binary.right(), b.withBits(value.zeros() & a.ones(), value.ones()));
                if (value.possibleOnes() == 0 && !a.isConstant() && !b.isConstant()) {
                    Idioms.assumeDisjoint(frame.formulas, binary, this::assumeShape);
                }
            }
            case OR -> {
                assume(binary.left(), a.withBits(value.zeros(), value.ones() & b.zeros()));
                assume(binary.right(), b.withBits(value.zeros(), value.ones() & a.zeros()));
            }
            case SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> {
                if (b.isConstant()) {
                    long distance = b.constant() & (a.width() - 1);
                    long all = Value.allBits(a.width());
                    assume(
                            binary.left(),
                            a.withBits((value.zeros() << distance) & all, (value.ones() << distance) & all));
                }
            }
            case REMAINDER -> {
                if (value.possibleOnes() == 0 && b.isConstant() && b.constant() > 0) {
                    assume(binary.left(), a.withBits(Long.lowestOneBit(b.constant()) - 1, 0));
                }
            }
            default -> {}
        }
    }
}

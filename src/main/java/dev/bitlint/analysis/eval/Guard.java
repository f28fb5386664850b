package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Shape;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Works back from what a test has just shown about an expression to what that says about its parts. */
final class Guard {
    private static final int DEEPEST = 6;

    private final Frame frame;
    private final Expr test;
    private final State state;
    private int depth;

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
        if (operator == Operator.EQUAL && (isMasked(left) || isMasked(right))) {
            BiConsumer<Expr, Shape> shown = (x, shape) -> assume(x, valueOf(x).withShape(shape));
            Idioms.assumeEqual(frame, left, right, shown);
            Idioms.assumeEqual(frame, right, left, shown);
        }
    }

    private static boolean isMasked(Expr expression) {
        return expression.written() instanceof Expr.Binary and && and.is(Operator.AND);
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
                } else {
                    state.die();
                }
            }
            return;
        }
        Term term = frame.outline.terms().of(place);
        if (term != null && !(place instanceof Expr.Cast) && !mayChange(term, since)) {
            state.refine(term, Datum.of(value));
        }
    }

    private boolean isAssigned(Local local, Expr except) {
        for (Expr.Assign assign :
                frame.outline.hasEffects(test) ? test.all(Expr.Assign.class) : List.<Expr.Assign>of()) {
            if (!assign.is(except)
                    && assign.target() instanceof Expr.LocalAccess target
                    && target.local().equals(local)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayChange(Term term, Expr except) {
        return frame.outline.hasEffects(test)
                && test.subtree().stream()
                        .anyMatch(node -> !node.is(except)
                                && (node instanceof Expr.Assign
                                        || (term.readsHeap()
                                                && node instanceof Expr.Call call
                                                && !frame.outline.isPure(call))));
    }

    private void assumeOfParts(Expr expression, Value value) {
        if (expression instanceof Expr.LocalAccess access) {
            Expr definition = frame.outline.definitionOf(access.local());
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
        }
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

package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Evaluates expressions, changing the state as their side effects do. */
final class Expressions {
    private final Frame frame;

    Expressions(Frame frame) {
        this.frame = frame;
    }

    Datum evaluate(Expr expression, State state) {
        if (state.isDead()) {
            return Datum.unknown();
        }
        if (frame.pinned(expression) == null && Conditions.isCondition(expression)) {
            return frame.conditions.branch(expression, state).rejoin(state);
        }
        return evaluateDirectly(expression, state);
    }

    Datum evaluateDirectly(Expr expression, State state) {
        frame.effort.step();
        Datum datum = frame.pinned(expression);
        if (datum == null) {
            datum = frame.constrain(expression, sharpen(expression, compute(expression, state), state), state);
        }
        frame.note(expression, datum, state);
        return datum;
    }

    /** Adds what a test or a store has shown about the same computation. */
    private Datum sharpen(Expr expression, Datum computed, State state) {
        boolean mayBeKnown = state.knowsFormulas()
                && !(expression instanceof Expr.FieldAccess || expression instanceof Expr.Literal)
                && expression.type().isIntegralOrBoolean();
        return mayBeKnown
                ? computed.sharpenedBy(state.get(frame.formulas.of(expression)), expression.type())
                : computed;
    }

    private Datum compute(Expr expression, State state) {
        if (expression instanceof Expr.LocalAccess access) {
            return state.get(access.local());
        } else if (expression instanceof Expr.Literal literal) {
            return Objects.requireNonNull(frame.outline.constantOf(literal));
        } else if (expression instanceof Expr.Binary binary) {
            return binary(binary, state);
        } else if (expression instanceof Expr.Cast cast) {
            return Operators.convert(
                    evaluate(cast.operand(), state), cast.operand().type(), cast.type());
        } else if (expression instanceof Expr.FieldAccess access) {
            return Stores.readField(frame, access, state);
        } else if (expression instanceof Expr.Assign assign) {
            return Stores.assign(frame, assign, state);
        } else if (expression instanceof Expr.Call call) {
            return Calls.evaluate(frame, call, state);
        } else if (expression instanceof Expr.ArrayAccess access) {
            return Stores.readElement(frame, access, state);
        } else if (expression instanceof Expr.ArrayLength length) {
            return Datum.of(Sequence.lengthOf(evaluate(length.array(), state)));
        } else if (expression instanceof Expr.Unary unary) {
            return Operators.unary(unary, evaluate(unary.operand(), state));
        } else if (expression instanceof Expr.Conditional conditional) {
            return conditional(conditional, state);
        } else if (expression instanceof Expr.NewArray array) {
            return newArray(array, state);
        } else if (expression instanceof Expr.Switch choice) {
            int mark = frame.jumps.mark();
            frame.statements.execute(choice.body(), state);
            state.die();
            return frame.jumps.land(choice, mark, state);
        } else if (expression instanceof Expr.Closure closure) {
            closure(closure, state);
        } else {
            evaluateAll(((Expr.Opaque) expression).operands(), state);
        }
        return Datum.unknown();
    }

    List<Datum> evaluateAll(List<Expr> expressions, State state) {
        List<Datum> values = new ArrayList<>(expressions.size());
        for (int at = 0, count = expressions.size(); at < count; at++) {
            values.add(evaluate(expressions.get(at), state));
        }
        return values;
    }

    private Datum binary(Expr.Binary binary, State state) {
        Datum left = evaluate(binary.left(), state);
        Datum right = evaluate(binary.right(), state);
        boolean divides = binary.is(Operator.DIVIDE) || binary.is(Operator.REMAINDER);
        if (divides && binary.type().isIntegral() && right.as(binary.type()).possibleOnes() == 0) {
            frame.jumps.raise("ArithmeticException", state);
        }
        return Idioms.sharpen(frame, binary, Operators.binary(binary, left, right), state);
    }

    private Datum conditional(Expr.Conditional conditional, State state) {
        Conditions.Branches branches = frame.conditions.branch(conditional.condition(), state);
        Datum first = evaluate(conditional.whenTrue(), branches.whenTrue());
        Datum second = evaluate(conditional.whenFalse(), branches.whenFalse());
        Datum result =
                branches.whenTrue().isDead() ? second : branches.whenFalse().isDead() ? first : first.join(second);
        branches.rejoin(state);
        return result;
    }

    private Datum newArray(Expr.NewArray array, State state) {
        Type element = array.type().element();
        boolean ofIntegers =
                element != null && element.isIntegral() && element.name().equals(element.keyword());
        if (!array.lengths().isEmpty()) {
            Sequence fresh =
                    Sequence.ofLength(evaluateAll(array.lengths(), state).get(0).as(Type.INT));
            Stores.assumeAccepted(frame, array, array.lengths().get(0), Integer.MAX_VALUE, state);
            return element != null && ofIntegers ? fresh.filledWith(Value.constant(element.width(), 0)) : fresh;
        }
        List<Datum> elements = evaluateAll(array.elements(), state);
        return element != null && ofIntegers
                ? Sequence.ofElements(
                        elements.stream().map(datum -> datum.as(element)).toList())
                : Sequence.ofLength(Value.constant(Integer.SIZE, elements.size()));
    }

    /** It sees the locals as they are now, since Java lets it capture only those that never change. */
    private void closure(Expr.Closure closure, State state) {
        if (frame.isObserved()) {
            State later = state.copy();
            later.forgetHeap();
            closure.parameters().forEach(parameter -> frame.bind(parameter, Datum.unknown(), later));
            int mark = frame.jumps.mark();
            frame.statements.execute(closure.body(), later);
            frame.jumps.dropSince(mark);
        }
    }
}

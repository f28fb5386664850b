package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.value.Shape;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** Works back from what a guard has shown about a result to what that says about its operands. */
record Operands(Guard guard, Frame frame, Expr test, State state) {

    void assumeOfParts(Expr expression, Value value) {
        if (expression instanceof Expr.LocalAccess access) {
            Expr definition = frame.outline.definitions().at(access.local(), frame.momentOf(test));
            if (definition != null && definition.type().isIntegral()) {
                guard.assume(definition, value);
            }
        } else if (expression instanceof Expr.Cast cast) {
            if (cast.operand().type().isIntegral()
                    && Datum.anyOf(cast.type())
                            .resize(Long.SIZE)
                            .includes(guard.valueOf(cast.operand()).resize(Long.SIZE))) {
                guard.assume(cast.operand(), value.resize(cast.operand().type().width()));
            }
        } else if (expression instanceof Expr.Assign assign && !(assign.target() instanceof Expr.ArrayAccess)) {
            assumeOfTarget(assign, value);
        } else if (expression instanceof Expr.Unary unary && unary.type().isIntegral()) {
            guard.assume(
                    unary.operand(), Operators.unary(unary, Datum.of(value)).as(unary.type()));
        } else if (expression instanceof Expr.Binary binary && binary.type().isIntegral()) {
            assumeOfOperands(binary, value);
        } else if (expression instanceof Expr.Call call && JdkMethods.isArithmetic(call, "bitCount")) {
            if (value.max() <= 1) {
                Optional<Value> single = guard.valueOf(call.argument(0)).withShape(Shape.POWER_OF_TWO);
                guard.assume(call.argument(0), value.min() == 1 ? single.flatMap(bit -> bit.without(0)) : single);
            }
        } else if (expression instanceof Expr.Call call) {
            assumeOfHelper(call, value);
        } else if (expression instanceof Expr.Conditional choice
                && choice.condition() instanceof Expr.LocalAccess flag) {
            boolean mayBeFirst = guard.valueOf(choice.whenTrue()).meet(value).isPresent();
            if (mayBeFirst != guard.valueOf(choice.whenFalse()).meet(value).isPresent()) {
                guard.assume(flag, Value.constant(Integer.SIZE, mayBeFirst ? 1 : 0));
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
        guard.assumeOfArguments(call, result.routine(), inside);
    }

    private void assumeOfTarget(Expr.Assign assign, Value value) {
        if (assign.target().children().isEmpty() && assign.form() != Expr.Assign.Form.POSTFIX) {
            guard.remember(assign.target(), value, assign);
        } else if (assign.target() instanceof Expr.LocalAccess && assign.value() instanceof Expr.Binary step) {
            guard.remember(
                    assign.target(),
                    Operators.binary(step, Datum.of(value), frame.latest(step.right()))
                            .as(step.type()),
                    assign);
        }
    }

    private void assumeOfOperands(Expr.Binary binary, Value value) {
        Value a = guard.valueOf(binary.left());
        Value b = guard.valueOf(binary.right());
        switch (binary.operator()) {
            case ADD -> {
                guard.assume(binary.left(), value.subtract(b));
                guard.assume(binary.right(), value.subtract(a));
            }
            case SUBTRACT -> {
                guard.assume(binary.left(), value.add(b));
                guard.assume(binary.right(), a.subtract(value));
            }
            case AND -> {
                guard.assume(binary.left(), a.withBits(value.zeros() & b.ones(), value.ones()));
                guard.assume(binary.right(), b.withBits(value.zeros() & a.ones(), value.ones()));
                if (value.possibleOnes() == 0 && !a.isConstant() && !b.isConstant()) {
                    Idioms.assumeDisjoint(frame.formulas, binary, guard::assumeShape);
                }
            }
            case OR -> {
                guard.assume(binary.left(), a.withBits(value.zeros(), value.ones() & b.zeros()));
                guard.assume(binary.right(), b.withBits(value.zeros(), value.ones() & a.zeros()));
            }
            case SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> {
                if (b.isConstant()) {
                    long distance = b.constant() & (a.width() - 1);
                    long all = Value.allBits(a.width());
                    guard.assume(
                            binary.left(),
                            a.withBits((value.zeros() << distance) & all, (value.ones() << distance) & all));
                }
            }
            case REMAINDER -> {
                if (value.possibleOnes() == 0 && b.isConstant() && b.constant() > 0) {
                    guard.assume(binary.left(), a.withBits(Long.lowestOneBit(b.constant()) - 1, 0));
                }
            }
            default -> {}
        }
    }
}

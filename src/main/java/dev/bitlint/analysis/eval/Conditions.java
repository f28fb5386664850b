package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;

/** Splits a state in two by a condition. */
final class Conditions {
    record Branches(State whenTrue, State whenFalse) {
        Datum truth() {
            return whenTrue.isDead() == whenFalse.isDead() ? Datum.unknown() : Datum.of(whenFalse.isDead());
        }

        /** Makes {@code state} the join of both branches, and gives the condition's value. */
        Datum rejoin(State state) {
            Datum truth = truth();
            state.become(whenTrue);
            state.join(whenFalse);
            return truth;
        }
    }

    private final Frame frame;

    Conditions(Frame frame) {
        this.frame = frame;
    }

    static boolean isCondition(Expr expression) {
        return expression instanceof Expr.Binary binary
                ? binary.operator().isComparison()
                        || binary.is(Operator.CONDITIONAL_AND)
                        || binary.is(Operator.CONDITIONAL_OR)
                : expression instanceof Expr.Unary unary && unary.is(Expr.Unary.Kind.NOT);
    }

    /** Uses up {@code state}. */
    Branches branch(Expr condition, State state) {
        if (state.isDead()) {
            return new Branches(state.copy(), state.copy());
        }
        frame.effort.step();
        Branches branches = frame.pinned(condition) == null ? split(condition, state) : plain(condition, state);
        frame.noteBranches(condition, branches);
        frame.note(
                condition, branches.truth(), branches.whenTrue().isDead() ? branches.whenFalse() : branches.whenTrue());
        return branches;
    }

    private Branches split(Expr condition, State state) {
        if (condition instanceof Expr.Unary not && not.is(Expr.Unary.Kind.NOT)) {
            Branches inner = branch(not.operand(), state);
            return new Branches(/* whenTrue= */ inner.whenFalse(), /* whenFalse= */ inner.whenTrue());
        } else if (condition instanceof Expr.Binary binary && binary.operator().isComparison()) {
            return compare(binary, state);
        } else if (condition instanceof Expr.Binary binary && !binary.is(Operator.XOR)) {
            return connect(binary, state);
        } else if (condition instanceof Expr.Call call) {
            return call(call, state);
        } else if (condition instanceof Expr.Conditional choice) {
            return choose(choice, state);
        }
        Branches branches = plain(condition, state);
        Expr definition = condition instanceof Expr.LocalAccess access
                ? frame.outline.definitions().at(access.local(), frame.momentOf(condition))
                : null;
        if (definition != null && !frame.effort.isSpent()) {
            frame.replay(condition, () -> {
                branches.whenTrue()
                        .become(branch(definition, branches.whenTrue().copy()).whenTrue());
                branches.whenFalse()
                        .become(branch(definition, branches.whenFalse().copy()).whenFalse());
            });
        }
        return branches;
    }

    private Branches plain(Expr condition, State state) {
        frame.expressions.evaluateDirectly(condition, state);
        Branches branches = new Branches(state.copy(), state.copy());
        new Guard(frame, condition, branches.whenTrue()).assume(condition, Value.constant(Integer.SIZE, 1));
        new Guard(frame, condition, branches.whenFalse()).assume(condition, Value.constant(Integer.SIZE, 0));
        return branches;
    }

    private Branches connect(Expr.Binary binary, State state) {
        boolean isAnd = binary.is(Operator.CONDITIONAL_AND) || binary.is(Operator.AND);
        Branches left = branch(binary.left(), state);
        State decided = isAnd ? left.whenFalse() : left.whenTrue();
        if (binary.operator().isBitwise()) {
            if (frame.effort.isSpent()) {
                left.rejoin(state);
                frame.expressions.evaluate(binary.right(), state);
                return new Branches(state.copy(), state.copy());
            }
            frame.expressions.evaluate(binary.right(), decided);
        }
        Branches right = branch(binary.right(), isAnd ? left.whenTrue() : left.whenFalse());
        (isAnd ? right.whenFalse() : right.whenTrue()).join(decided);
        return right;
    }

    private Branches choose(Expr.Conditional choice, State state) {
        Branches arms = branch(choice.condition(), state);
        Branches first = branch(choice.whenTrue(), arms.whenTrue());
        Branches second = branch(choice.whenFalse(), arms.whenFalse());
        first.whenTrue().join(second.whenTrue());
        first.whenFalse().join(second.whenFalse());
        return first;
    }

    private Branches call(Expr.Call call, State state) {
        Branches branches = new Branches(state.deadCopy(), state.deadCopy());
        for (Calls.Return way : Calls.returnsOf(frame, call, state)) {
            Value truth = way.value().as(Type.BOOLEAN);
            if (truth.contains(1)) {
                branches.whenTrue().join(way.state());
            }
            if (truth.contains(0)) {
                branches.whenFalse().join(way.state());
            }
        }
        return branches;
    }

    private Branches compare(Expr.Binary comparison, State state) {
        frame.expressions.evaluate(comparison.left(), state);
        frame.expressions.evaluate(comparison.right(), state);
        Branches branches = new Branches(state.copy(), state.copy());
        if (!state.isDead()) {
            new Guard(frame, comparison, branches.whenTrue()).assumeComparison(comparison, true);
            new Guard(frame, comparison, branches.whenFalse()).assumeComparison(comparison, false);
        }
        return branches;
    }
}

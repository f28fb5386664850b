package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;

/** Carries what a test has shown about a variable forward, to the locals that were computed from it before the test. */
record Dependents(Frame frame, Node test, State state) {

    void recompute(Variable refined) {
        for (Local local : frame.outline.definitions().dependingOn(refined, test)) {
            Expr definition = local.initializer();
            Datum before = state.get(local);
            Datum after = definition == null ? before : before.sharpenedBy(valueOf(definition), local.type());
            if (!after.equals(before)) {
                state.refine(local, after);
                Orders.spread(frame.formulas.of(local), after.as(local.type()), state);
                recompute(local);
            }
        }
    }

    private Datum valueOf(Expr expression) {
        return Folding.of(expression, this::operand);
    }

    private Datum operand(Expr operand) {
        Type type = operand.type();
        if (operand instanceof Expr.Conditional choice && choice.condition() instanceof Expr.LocalAccess flag) {
            Value truth = state.get(flag.local()).as(Type.BOOLEAN);
            if (truth.isConstant()) {
                return valueOf(truth.constant() == 0 ? choice.whenFalse() : choice.whenTrue());
            }
        } else if (operand instanceof Expr.Call call && JdkMethods.isArithmetic(call)) {
            List<Datum> arguments = new ArrayList<>();
            for (Expr argument : call.arguments()) {
                arguments.add(valueOf(argument));
            }
            return JdkMethods.arithmetic(call, arguments);
        }
        Datum held = operand instanceof Expr.LocalAccess access ? state.get(access.local()) : frame.latest(operand);
        return type.isIntegral()
                ? Datum.of(held.sharpenedBy(state.get(frame.formulas.of(operand)), type)
                        .as(type))
                : held;
    }
}

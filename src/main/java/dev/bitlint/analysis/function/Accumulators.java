package dev.bitlint.analysis.function;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import java.util.ArrayList;
import java.util.List;

/** Tells a running total, whose first value only shifts the result, from an input. */
final class Accumulators {
    private Accumulators() {}

    /** Whether the code counts a local up, in place or on its way into a recursion, and else only returns it. */
    static boolean isOnlyAddedTo(Local local, List<? extends Node> code) {
        List<Expr.LocalAccess> uses = new ArrayList<>();
        for (Node part : code) {
            for (Expr.LocalAccess access : part.all(Expr.LocalAccess.class)) {
                if (access.local().equals(local)) {
                    uses.add(access);
                }
            }
        }
        return local.type().isIntegral()
                && uses.stream().anyMatch(Accumulators::isCountedUp)
                && uses.stream().allMatch(use -> isCountedUp(use) || isReturned(use));
    }

    private static boolean isCountedUp(Expr.LocalAccess use) {
        if (!(use.parent() instanceof Expr.Binary sum
                && sum.is(Operator.ADD)
                && sum.other(use) instanceof Expr.Literal)) {
            return false;
        }
        return Assignments.compoundOf(sum)
                        .filter(step -> step.parent() instanceof Stmt.Evaluate)
                        .isPresent()
                || (sum.parent() instanceof Expr.Call call
                        && call.name().equals(use.routine().name()));
    }

    private static boolean isReturned(Expr value) {
        return value.parent() instanceof Stmt.Return
                || (value.parent() instanceof Expr.Conditional choice
                        && !choice.condition().is(value));
    }
}

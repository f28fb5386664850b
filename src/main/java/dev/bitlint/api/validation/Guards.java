package dev.bitlint.api.validation;

import dev.bitlint.api.edit.Changes;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import java.util.ArrayList;
import java.util.List;

/** The tests and limits around a faulty operation, which its repair has to leave. A loop counts as one operation. */
final class Guards {
    private Guards() {}

    static boolean areKept(Replacement replacement, Changes changes) {
        List<Object> kept = new ArrayList<>();
        conditions(replacement.after()).forEach(condition -> kept.add(Fingerprints.of(condition)));
        return limits(replacement.allAfter(Expr.Call.class)) >= limits(replacement.allBefore(Expr.Call.class))
                && conditions(replacement.before()).stream()
                        .allMatch(condition -> kept.remove(Fingerprints.of(condition))
                                || !changes.deletesFrom(
                                        condition.site().start(),
                                        condition.site().end()));
    }

    private static long limits(List<Expr.Call> calls) {
        return calls.stream().filter(JdkCalls::isLimit).count();
    }

    private static List<Expr> conditions(List<? extends Node> code) {
        List<Expr> conditions = new ArrayList<>();
        for (Node top : code) {
            for (Node node : top.subtree()) {
                if (branches(node)
                        && Nesting.loopAround(node).filter(top::contains).isEmpty()) {
                    conditions.add((Expr) node.children().get(0));
                }
            }
        }
        return conditions;
    }

    private static boolean branches(Node node) {
        return node instanceof Stmt.If
                || node instanceof Stmt.Switch
                || node instanceof Expr.Conditional
                || (node instanceof Expr.Binary logic
                        && (logic.is(Operator.CONDITIONAL_AND) || logic.is(Operator.CONDITIONAL_OR)));
    }
}

package dev.bitlint.api.validation;

import dev.bitlint.api.edit.Changes;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Code around a fix that only the replaced code needed, and that a person would delete with it. */
final class Leftovers {
    private Leftovers() {}

    static void remove(List<Replacement> replacements, Routine after, Changes changes, Rewrite rewrite) {
        Set<Integer> unused = after.body().all(Stmt.Declare.class).stream()
                .filter(declare -> declare.local().accesses().isEmpty())
                .map(declare -> declare.local().declaredAt())
                .collect(Collectors.toSet());
        rewrite.remove(replacements.stream()
                .flatMap(replacement -> replacement.allBefore(Expr.LocalAccess.class).stream())
                .map(Expr.LocalAccess::local)
                .distinct()
                .map(Local::declaration)
                .filter(Stmt.Declare.class::isInstance)
                .map(Stmt.Declare.class::cast)
                .filter(declare -> isOrphaned(declare, unused, changes))
                .toList());
        for (Replacement replacement : replacements) {
            if (replacement.before().size() == 1
                    && replacement.before().get(0) instanceof Expr old
                    && replacement.after().get(0) instanceof Expr edited) {
                removeDeadCast(old, edited, rewrite);
            }
        }
    }

    private static boolean isOrphaned(Stmt.Declare declare, Set<Integer> unused, Changes changes) {
        int name = declare.local().declaredAt();
        return !changes.deletesFrom(name, declare.site().end())
                && unused.contains(changes.moved(name))
                && (declare.parent() instanceof Stmt.Block || declare.parent() instanceof Stmt.Case)
                && declare.subtree().stream().noneMatch(Leftovers::mayThrow);
    }

    private static boolean mayThrow(Node node) {
        if (node instanceof Expr.Binary operation
                && (operation.is(Operator.DIVIDE) || operation.is(Operator.REMAINDER))) {
            return operation.type().isIntegral();
        }
        return node instanceof Expr expression
                && (!expression.type().name().equals(expression.type().keyword())
                        || expression instanceof Expr.Call
                        || expression instanceof Expr.NewArray);
    }

    private static void removeDeadCast(Expr old, Expr edited, Rewrite rewrite) {
        if (old.parent() instanceof Expr.Cast cast
                && cast.explicit()
                && cast.type().equals(edited.type())
                && !cast.type().equals(old.type())) {
            rewrite.uncast(cast);
            if (Code.isPrimary(edited)) {
                rewrite.unbracket(cast);
            }
        }
    }
}

package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The expressions of a routine whose values may depend on one of them, the subject. */
final class Influence {
    private final Expr subject;
    private final Set<Local> locals = new HashSet<>();

    /** @param sameBranches whether the runs that are compared take the same branches, so that only data carries a difference */
    Influence(Expr subject, boolean sameBranches) {
        this.subject = subject;
        for (int known = -1; known != locals.size(); ) {
            known = locals.size();
            for (Node node : subject.routine().nodes()) {
                Local local = localSetBy(node);
                if (local != null
                        && (sameBranches
                                ? reaches(node)
                                : node.endIndex() > subject.site().index())) {
                    locals.add(local);
                }
            }
        }
    }

    boolean reaches(Node code) {
        for (Expr.LocalAccess read : code.all(Expr.LocalAccess.class)) {
            if (locals.contains(read.local()) && Assignments.isRead(read)) {
                return true;
            }
        }
        return code.contains(subject);
    }

    /** Whether it stores what depends on the subject in a local that outlasts the subject's round of a loop. */
    boolean isCarriedOnBy(Expr.Assign store) {
        Node declaration = store.target() instanceof Expr.LocalAccess access
                ? access.local().declaration()
                : null;
        Stmt loop = subject.enclosingLoop().orElse(null);
        boolean endsWithRound = loop != null
                && declaration != null
                && declaration.parent() instanceof Stmt.Block scope
                && loop.contains(scope);
        return loop != null && !endsWithRound && reaches(store);
    }

    private static @Nullable Local localSetBy(Node node) {
        if (node instanceof Expr.Assign store && store.target() instanceof Expr.LocalAccess access) {
            return access.local();
        }
        return node instanceof Stmt.Declare declare
                ? declare.local()
                : node instanceof Stmt.ForEach loop ? loop.local() : null;
    }
}

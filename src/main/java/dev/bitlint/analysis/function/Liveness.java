package dev.bitlint.analysis.function;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import java.util.List;

/** Whether anything still needs a local once a statement is done. In doubt, something does. */
final class Liveness {
    private Liveness() {}

    /** For a local that the statements from {@code first} to {@code last} change. */
    static boolean isNeededAfter(Local local, Stmt first, Stmt last) {
        List<Expr.LocalAccess> accesses = local.accesses();
        if (!accesses.isEmpty()) {
            Expr latest = accesses.get(accesses.size() - 1);
            if (last.isBefore(latest) && !last.contains(latest)) {
                return true;
            }
        }
        Node declaration = local.declaration();
        boolean isOwn = declaration != null && !declaration.isBefore(first);
        return !isOwn && isRepeatedAround(first, local);
    }

    /** Whether a loop can bring the node round again without declaring the local anew. */
    static boolean isRepeatedAround(Node node, Local local) {
        Node declaration = local.declaration();
        for (Node above = node.parent(); above != null; above = above.parent()) {
            if (above instanceof Stmt.Loop loop) {
                return declaration == null || !loop.body().contains(declaration);
            } else if (above instanceof Stmt.ForEach) {
                return declaration == null || !above.contains(declaration);
            }
        }
        return false;
    }
}

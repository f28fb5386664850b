package dev.bitlint.api.validation;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import java.util.List;

/** One place where the two trees differ: an expression for another, or some statements for others, or for none. */
record Replacement(List<? extends Node> before, List<? extends Node> after) {
    /** Whether it bears on which statements are reachable, or which variables are assigned. */
    boolean changesControlFlow() {
        return !(allBefore(Stmt.class).isEmpty()
                && allAfter(Stmt.class).isEmpty()
                && allBefore(Expr.Assign.class).size()
                        == allAfter(Expr.Assign.class).size());
    }

    <T extends Node> List<T> allBefore(Class<T> kind) {
        return all(before, kind);
    }

    <T extends Node> List<T> allAfter(Class<T> kind) {
        return all(after, kind);
    }

    private static <T extends Node> List<T> all(List<? extends Node> code, Class<T> kind) {
        return code.stream().flatMap(node -> node.all(kind).stream()).toList();
    }
}

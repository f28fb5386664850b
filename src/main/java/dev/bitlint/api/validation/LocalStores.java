package dev.bitlint.api.validation;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Which stores to locals a replacement may drop: those that nothing reads afterwards, and those to a result, which the
 * new code sets in a statement of its own.
 */
final class LocalStores {
    private final Replacement replacement;
    private final Set<String> results = new HashSet<>();

    LocalStores(Replacement replacement) {
        this.replacement = replacement;
        replacement
                .allAfter(Stmt.Declare.class)
                .forEach(declare -> results.add(declare.local().name()));
        replacement.allAfter(Expr.Assign.class).stream()
                .filter(store -> store.parent() instanceof Stmt.Evaluate)
                .flatMap(store -> stored(List.of(store)).stream())
                .forEach(local -> results.add(local.name()));
    }

    boolean isScratch(Local local) {
        return results.contains(local.name()) || !isLiveAfter(local);
    }

    /** Whether the new code stores only to locals that the old code changed, or that it declares itself. */
    boolean addsNone() {
        Set<String> allowed = new HashSet<>();
        replacement
                .before()
                .forEach(top -> Assignments.changedBy(top).forEach(variable -> allowed.add(variable.name())));
        replacement
                .allAfter(Stmt.Declare.class)
                .forEach(declare -> allowed.add(declare.local().name()));
        return stored(replacement.allAfter(Expr.Assign.class)).stream()
                .allMatch(local -> allowed.contains(local.name()));
    }

    private static List<Local> stored(List<Expr.Assign> stores) {
        return stores.stream()
                .map(Expr.Assign::target)
                .filter(Expr.LocalAccess.class::isInstance)
                .map(target -> ((Expr.LocalAccess) target).local())
                .toList();
    }

    /** In doubt, it is. */
    private boolean isLiveAfter(Local local) {
        List<? extends Node> code = replacement.before();
        Node last = code.get(code.size() - 1);
        Node declaration = local.declaration();
        boolean isOwn = declaration != null && code.stream().anyMatch(top -> top.contains(declaration));
        Node limit = endOfPaths(code, local);
        for (Expr.LocalAccess access : local.accesses()) {
            if (Assignments.isRead(access)
                    && limit.contains(access)
                    && (access.site().index() >= last.endIndex() || (!isOwn && comesRound(last, access, limit)))) {
                return true;
            }
        }
        return false;
    }

    /** The smallest code around that is left only by returning, or else the routine. */
    private static Node endOfPaths(List<? extends Node> code, Local local) {
        Node first = code.get(0);
        if (first.enclosing(Stmt.Try.class).isEmpty()) {
            for (Node above = first.parent(); above != null; above = above.parent()) {
                boolean returns = (above instanceof Stmt.Block || above instanceof Stmt.Case)
                        && !Exits.completes(above.children())
                        && Exits.jumpsOutOf(above).stream().allMatch(Stmt.Return.class::isInstance);
                if (returns || above.is(local.declaration())) {
                    return above;
                }
            }
        }
        return first.routine().body();
    }

    /** Whether a loop leads from the node back to a read, without declaring the local anew. */
    private static boolean comesRound(Node node, Expr.LocalAccess read, Node limit) {
        Node declaration = read.local().declaration();
        for (Node above = node; !above.is(limit); ) {
            above = Objects.requireNonNull(above.parent());
            boolean isFresh = declaration != null && (above.is(declaration) || Nesting.repeats(above, declaration));
            if (Nesting.repeats(above, node) && Nesting.repeats(above, read) && !isFresh) {
                return true;
            }
        }
        return false;
    }
}

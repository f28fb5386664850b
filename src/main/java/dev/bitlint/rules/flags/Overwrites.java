package dev.bitlint.rules.flags;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The part of {@link FlagMisuse} that finds {@code word = bits << n}, where {@code |=} would keep the earlier bits. */
final class Overwrites {
    private Overwrites() {}

    static void check(Term shift, Check check) {
        if (shift.left().constant().isPresent()) {
            return;
        }
        for (Term target : shift.targets()) {
            if (target.expression() instanceof Expr.LocalAccess access
                    && access.parent() instanceof Expr.Assign store
                    && store.parent() instanceof Stmt.Evaluate
                    && store.routine().equals(shift.expression().routine())
                    && target.part(store.value()).uncast().equals(shift)) {
                if (onlyLastRoundCounts(shift, access.local(), store)) {
                    report(store, "the bits of the earlier rounds", check);
                } else {
                    unreadFieldBefore(shift, access.local(), store)
                            .ifPresent(lost -> report(store, "what " + quote(lost) + " has stored", check));
                }
            }
        }
    }

    /** The local starts as 0 and the bits move with each round, but only the code after the loop reads it. */
    private static boolean onlyLastRoundCounts(Term shift, Local local, Expr.Assign store) {
        Stmt loop = Nesting.loopAround(store).orElse(null);
        Node declaration = local.declaration();
        Expr start = local.initializer();
        if (loop == null || declaration == null || start == null || loop.contains(declaration)) {
            return false;
        }
        Set<Variable> changed = Assignments.changedBy(loop);
        return shift.part(start).isConstant(0)
                && !mayLeaveAfter(store, loop)
                && !shift.uses(Reach.ROUTINE).isEmpty()
                && local.accesses().stream().noneMatch(read -> loop.contains(read) && Assignments.isRead(read))
                && shift.right().parts().stream()
                        .flatMap(part -> part.trail(Reach.ROUTINE).stream())
                        .flatMap(part -> Variable.namedBy(part.expression()).stream())
                        .anyMatch(changed::contains);
    }

    /** A search stores what it has found and leaves. */
    private static boolean mayLeaveAfter(Expr.Assign store, Stmt loop) {
        Node block = store.enclosing(Stmt.Block.class).orElseThrow();
        return loop.contains(block)
                && !block.is(Nesting.bodyOf(loop))
                && block.subtree().stream()
                        .anyMatch(node ->
                                store.isBefore(node) && (node instanceof Stmt.Break || node instanceof Stmt.Return));
    }

    /** The store just before in the same block, if nothing reads it and its bits would fit beside these. */
    private static Optional<Node> unreadFieldBefore(Term shift, Local local, Expr.Assign store) {
        int at = Assignments.firstFrom(local.assignments(), store.site().index());
        Node earlier = at > 0 ? local.assignments().get(at - 1) : local.declaration();
        Expr value = earlier instanceof Expr.Assign assign ? assign.value() : local.initializer();
        if (earlier == null
                || value == null
                || !(Nesting.apartFrom(earlier, store).parent() instanceof Stmt.Block block)
                || !block.is(Objects.requireNonNull(store.parent()).parent())) {
            return Optional.empty();
        }
        Term lost = shift.part(value);
        return lost.constant().isEmpty()
                        && lost.destinations(Reach.ROUTINE).copies().isEmpty()
                        && (lost.localValue().possibleOnes()
                                        & shift.localValue().possibleOnes())
                                == 0
                ? Optional.of(earlier)
                : Optional.empty();
    }

    private static void report(Expr.Assign store, String loss, Check check) {
        check.warning(store, quote(store) + " throws away " + loss + ", which `|=` would keep")
                .repair(rewrite -> rewrite.replace(
                        store.target().site().outerEnd(), store.value().site().outerStart(), " |= "));
    }
}

package dev.bitlint.analysis.provenance;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Follows a word that successive statements build in an array's element: {@code a[k] = x << 8; a[k] |= y;}. */
final class Elements {
    private Elements() {}

    /** What the statement before has stored in the element that a compound assignment reads. */
    static Optional<Term> storedIn(Term read) {
        return Assignments.to(read.expression())
                .filter(store -> store.form() == Expr.Assign.Form.COMPOUND)
                .flatMap(store -> neighbour(read, store, -1))
                .map(earlier -> read.part(earlier.value()));
    }

    /** Whether a value is stored in an element that the next statement works on. */
    static boolean isContinued(Term word) {
        return word.expression().withCasts().parent() instanceof Expr.Assign store
                && neighbour(word, store, 1)
                        .filter(later -> later.form() == Expr.Assign.Form.COMPOUND)
                        .isPresent();
    }

    private static Optional<Expr.Assign> neighbour(Term context, Expr.Assign store, int step) {
        if (!(store.target() instanceof Expr.ArrayAccess element
                && store.parent() instanceof Stmt.Evaluate statement
                && statement.parent() instanceof Stmt.Block block)) {
            return Optional.empty();
        }
        List<Stmt> all = block.statements();
        int at = step
                + Collections.binarySearch(
                        all,
                        statement,
                        Comparator.comparingInt(each -> each.site().index()));
        while (at >= 0
                && at < all.size()
                && isAside(all.get(at), element.array().type())) {
            at += step;
        }
        return at >= 0
                        && at < all.size()
                        && all.get(at) instanceof Stmt.Evaluate next
                        && next.expression() instanceof Expr.Assign other
                        && other.target() instanceof Expr.ArrayAccess same
                        && isPlain(element)
                        && isPlain(same)
                        && context.part(element.array()).isSame(context.part(same.array()))
                        && context.part(element.index()).isSame(context.part(same.index()))
                ? Optional.of(other)
                : Optional.empty();
    }

    /** A declaration or a call that stores nothing, and hands on no array of that type. */
    private static boolean isAside(Stmt statement, Type array) {
        return (statement instanceof Stmt.Declare || statement instanceof Stmt.Evaluate)
                && statement.all(Expr.Assign.class).isEmpty()
                && statement.all(Expr.Call.class).stream()
                        .allMatch(call -> call.method()
                                        .routine()
                                        .filter(code -> !code.body()
                                                .all(Expr.Assign.class)
                                                .isEmpty())
                                        .isEmpty()
                                && call.arguments().stream()
                                        .noneMatch(given -> given.type().equals(array)));
    }

    /** An index that is itself an element, or that changes something, may name another place the second time. */
    private static boolean isPlain(Expr.ArrayAccess element) {
        return element.all(Expr.ArrayAccess.class).size() == 1
                && element.all(Expr.Assign.class).isEmpty();
    }
}

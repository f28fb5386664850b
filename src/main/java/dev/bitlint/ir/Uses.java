package dev.bitlint.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What stands around an expression. */
public final class Uses {
    private Uses() {}

    /** The node that takes the value, past the conversions that Java adds on its own to make it wider. */
    public static @Nullable Node of(Expr expression) {
        Node above = expression.parent();
        while (above instanceof Expr.Cast cast && !cast.explicit() && !cast.narrows()) {
            above = cast.parent();
        }
        return above;
    }

    /** The operation that an expression is an operand of, casts aside. */
    public static Optional<Expr.Binary> operationOn(Expr expression) {
        return expression.withCasts().parent() instanceof Expr.Binary binary ? Optional.of(binary) : Optional.empty();
    }

    /** The whole of the {@code |}, {@code ^} and {@code +} that the expression is a term of. */
    public static Expr wholeOf(Expr term) {
        Expr whole = term;
        while (of(whole) instanceof Expr.Binary above && joins(above)) {
            whole = above;
        }
        return whole;
    }

    /** The terms that {@code |}, {@code ^} and {@code +} join, from left to right. */
    public static List<Expr> termsOf(Expr whole) {
        List<Expr> terms = new ArrayList<>();
        Deque<Expr> pending = new ArrayDeque<>(List.of(whole));
        while (!pending.isEmpty()) {
            Expr next = pending.pop().written();
            if (next instanceof Expr.Binary join
                    && whole.written() instanceof Expr.Binary top
                    && joins(join)
                    && continues(join, top)) {
                pending.push(join.right());
                pending.push(join.left());
            } else {
                terms.add(next);
            }
        }
        return terms;
    }

    /** In {@code state ^ (a | b << 8)} the outer operator mixes a word that the inner one has put together. */
    public static boolean continues(Expr.Binary inner, Expr.Binary outer) {
        return joins(outer) && inner.is(Operator.XOR) == outer.is(Operator.XOR);
    }

    public static boolean joins(Expr.Binary binary) {
        return binary.type().isIntegral()
                && (binary.is(Operator.OR) || binary.is(Operator.XOR) || binary.is(Operator.ADD));
    }

    /** The variable that the value is stored in at once. */
    public static Optional<Expr> targetOf(Expr expression) {
        return expression.withCasts().parent() instanceof Expr.Assign assign
                ? Optional.of(assign.target())
                : Optional.empty();
    }

    public static boolean isCompared(Expr expression) {
        return of(expression) instanceof Expr.Binary test && test.operator().isComparison();
    }
}

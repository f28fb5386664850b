package dev.bitlint.rules;

import dev.bitlint.flow.tree.Expr;
import dev.bitlint.flow.tree.Operator;
import dev.bitlint.flow.tree.Type;

/** Edits that make an int expression a long one. */
final class Longs {
    private Longs() {}

    /** By a suffix on a literal where that keeps the value, and otherwise by a cast. */
    static Rewrite widen(Rewrite rewrite, Expr operand) {
        Expr written = operand.written();
        Expr last = written instanceof Expr.Binary mask && mask.is(Operator.AND)
                ? mask.right().written()
                : written;
        if (last instanceof Expr.Literal literal
                && literal.type().is(Type.Kind.INT)
                && literal.value() instanceof Long number
                && (number >= 0 || literal.text().startsWith("-"))) {
            return rewrite.insert(literal.site().end(), "L");
        }
        return rewrite.insert(written.site().outerStart(), "(long) ");
    }
}

package dev.bitlint.api.edit;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;

/** Makes an int operand a long, so that its operation runs in 64 bits. */
public final class LongOperand {
    private LongOperand() {}

    /** By a suffix on a literal where that keeps its value, and otherwise by a cast. */
    public static Rewrite of(Rewrite rewrite, Expr operand) {
        Expr last = operand instanceof Expr.Binary mask && mask.is(Operator.AND)
                ? mask.right().written()
                : operand;
        return takesSuffix(last)
                ? rewrite.insert(last.site().end(), "L")
                : rewrite.insert(operand.site().outerStart(), "(long) ");
    }

    public static boolean takesSuffix(Expr operand) {
        return operand instanceof Expr.Literal literal
                && literal.type().is(Type.Kind.INT)
                && literal.value() instanceof Long number
                && (number >= 0 || literal.text().startsWith("-"));
    }
}

package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says when two expressions compute the same from equal operands. The evaluator's formulas and the graph's terms both
 * go by it, and differ only in when two reads of a variable are equal.
 */
public final class Operations {
    private Operations() {}

    /** Equal for expressions that do the same to their operands. Null for a variable, a constant, and whatever is equal to nothing. */
    public static @Nullable Object headOf(Expr expression) {
        if (expression instanceof Expr.Binary binary) {
            return isTurned(binary) ? binary.operator().mirrored() : binary.operator();
        } else if (expression instanceof Expr.Unary unary) {
            return unary.kind();
        } else if (expression instanceof Expr.Cast cast) {
            return cast.type();
        } else if (expression instanceof Expr.Call call) {
            return JdkMethods.isArithmetic(call, "min")
                    ? Formula.Head.MIN
                    : JdkMethods.isArithmetic(call, "max")
                            ? Formula.Head.MAX
                            : List.of(call.name(), call.method().owner());
        }
        return expression instanceof Expr.ArrayAccess
                        || expression instanceof Expr.ArrayLength
                        || expression instanceof Expr.Conditional
                ? expression.getClass()
                : null;
    }

    /** Whether its head takes its two operands the other way round, as that of {@code a > b} is that of {@code b < a}. */
    public static boolean isTurned(Expr expression) {
        return expression instanceof Expr.Binary binary
                && (binary.is(Operator.GREATER) || binary.is(Operator.GREATER_OR_EQUAL));
    }

    public static boolean commutes(Object head) {
        return head instanceof Operator operator
                ? operator.isCommutative() || operator.isEquality()
                : head == Formula.Head.MIN || head == Formula.Head.MAX;
    }
}

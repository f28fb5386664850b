package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Computes expressions of literals and compile-time constants, which need no evaluation of their routine. */
public final class Folding {
    /** Keeps a question at every node of a long chain of operators from taking quadratic time. */
    private static final int LARGEST = 200;

    private Folding() {}

    public static Datum of(Expr expression) {
        return of(expression, operand -> Datum.unknown());
    }

    /** {@code operands} answers for every part that is neither a constant nor arithmetic. */
    public static Datum of(Expr expression, Function<Expr, Datum> operands) {
        Datum constant = ofConstant(expression);
        if (constant != null) {
            return constant;
        } else if (expression.size() > LARGEST) {
            return Datum.unknown();
        } else if (expression instanceof Expr.Cast cast
                && !cast.operand().type().isUnknown()) {
            Datum operand = of(cast.operand(), operands);
            return operand.isUnknown()
                    ? operand
                    : Operators.convert(operand, cast.operand().type(), cast.type());
        } else if (expression instanceof Expr.Unary unary) {
            Datum operand = of(unary.operand(), operands);
            return operand.isUnknown() ? operand : Operators.unary(unary, operand);
        } else if (expression instanceof Expr.Binary binary && !Conditions.isCondition(binary)) {
            Datum right = of(binary.right(), operands);
            Datum left = right.isUnknown() ? right : of(binary.left(), operands);
            return left.isUnknown() ? left : Operators.binary(binary, left, right);
        }
        return operands.apply(expression);
    }

    /** Null unless it is a literal, or a field that is a compile-time constant. */
    public static @Nullable Datum ofConstant(Expr expression) {
        if (expression instanceof Expr.Literal literal) {
            return Datum.literal(literal.value(), literal.type());
        }
        Object constant =
                expression instanceof Expr.FieldAccess access ? access.field().constant() : null;
        return constant == null ? null : Datum.literal(constant, expression.type());
    }

    /** An arithmetic or bit operator on operands that are promoted already. */
    public static Value apply(Operator operator, Value left, Value right) {
        return Operators.apply(operator, left, right);
    }
}

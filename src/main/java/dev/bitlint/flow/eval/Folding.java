package dev.bitlint.flow.eval;

import dev.bitlint.flow.tree.Expr;
import java.util.function.UnaryOperator;

/** Computes expressions of literals and compile-time constants, which need no evaluation of their routine. */
public final class Folding {
    /** Keeps a question at every node of a long chain of operators from taking quadratic time. */
    private static final int LARGEST = 200;

    private Folding() {}

    public static Datum of(Expr expression) {
        if (expression instanceof Expr.Literal literal) {
            return Datum.literal(literal.value(), literal.type());
        } else if (expression instanceof Expr.FieldAccess access) {
            return Datum.literal(access.field().constant(), access.type());
        } else if (expression.subtree().size() > LARGEST) {
            return Datum.unknown();
        } else if (expression instanceof Expr.Cast cast) {
            return with(
                    cast.operand(),
                    operand -> Arithmetic.convert(operand, cast.operand().type(), cast.type()));
        } else if (expression instanceof Expr.Unary unary) {
            return with(unary.operand(), operand -> Arithmetic.unary(unary, operand));
        } else if (expression instanceof Expr.Binary binary && !Conditions.isCompound(binary)) {
            return with(binary.right(), right -> with(binary.left(), left -> Arithmetic.binary(binary, left, right)));
        }
        return Datum.unknown();
    }

    private static Datum with(Expr operand, UnaryOperator<Datum> operation) {
        Datum datum = of(operand);
        return datum.isUnknown() ? datum : operation.apply(datum);
    }
}

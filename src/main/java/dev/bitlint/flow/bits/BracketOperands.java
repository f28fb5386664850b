package dev.bitlint.flow.bits;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.Folding;
import dev.bitlint.ir.Expr;
import dev.bitlint.value.Value;

/** Cheap questions about the operands of an expression. */
public final class BracketOperands {
    private BracketOperands() {}

    /** What a shift would give if {@code operand} were its left side, with this value, and it had this distance. */
    public static long shifted(Expr.Binary shift, Expr operand, long value, long distance) {
        return Folding.apply(
                        shift.operator(),
                        Value.constant(operand.type().width(), value),
                        Value.constant(Long.SIZE, distance))
                .constant();
    }

    static boolean isLiteral(Expr expression) {
        return expression.written() instanceof Expr.Literal;
    }

    /** Two elements of one array, two results of one method, or two values under one mask. */
    static boolean haveLikeSources(Flow flow, Expr first, Expr second) {
        Expr a = flow.uncastDefinition(first);
        Expr b = flow.uncastDefinition(second);
        if (a instanceof Expr.ArrayAccess x && b instanceof Expr.ArrayAccess y) {
            return flow.same(x.array(), y.array());
        } else if (a instanceof Expr.Call x && b instanceof Expr.Call y) {
            return x.name().equals(y.name());
        }
        return a instanceof Expr.Binary x
                && b instanceof Expr.Binary y
                && x.operator() == y.operator()
                && flow.constant(x.right()).isPresent()
                && flow.same(x.right(), y.right());
    }
}

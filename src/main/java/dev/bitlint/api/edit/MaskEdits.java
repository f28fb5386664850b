package dev.bitlint.api.edit;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Site;
import dev.bitlint.value.Value;

/** Edits and code for masks that stand for remainders. */
public final class MaskEdits {
    private MaskEdits() {}

    /** Turns a {@code %}, or a call such as {@code floorMod}, into an {@code &}. */
    public static Rewrite toMask(Rewrite rewrite, Expr whole, Code mask) {
        Expr dividend = (Expr) whole.children().get(0);
        Expr divisor = (Expr) whole.children().get(1);
        if (whole instanceof Expr.Binary operation && mask.equals(Code.of(divisor))) {
            return rewrite.replaceOperator(operation, Operator.AND);
        }
        if (whole instanceof Expr.Binary operation && operation.isCompound()) {
            return rewrite.replaceOperator(operation, Operator.AND).replace(divisor, mask);
        }
        // floorMod(long, int) is an int.
        Code masked = Code.of(dividend).enclosed().with(Operator.AND, mask.enclosed());
        return rewrite.replace(
                whole,
                dividend.type().equals(whole.type())
                        ? masked
                        : masked.castTo(whole.type().keyword()));
    }

    /** Replaces an operand together with its brackets, and brackets any sum that takes its place beside an operator. */
    public static Rewrite replaceOperand(Rewrite rewrite, Expr operand, Code code) {
        boolean besideOperator =
                operand.withCasts().parent() instanceof Expr.Binary operation && !operation.isCompound();
        boolean loose = besideOperator && code.precedence() <= Operator.MULTIPLY.precedence();
        Site site = operand.written().site();
        return rewrite.replace(site.outerStart(), site.outerEnd(), loose ? "(" + code.text() + ")" : code.text());
    }

    /** The mask of a power of two: one literal for another, and otherwise {@code size - 1}. */
    public static Code maskOf(Expr size, Value value) {
        return size.written() instanceof Expr.Literal literal && value.isConstant()
                ? Code.likeLiteral(literal, value.constant() - 1)
                : Code.of(size).with(Operator.SUBTRACT, Code.atom("1")).enclosed();
    }
}

package dev.bitlint.api.edit;

import dev.bitlint.flow.masks.Remainder;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Uses;
import dev.bitlint.value.Value;
import java.util.Locale;

/** Edits and code for masks that stand for remainders. */
public final class MaskEdits {
    private MaskEdits() {}

    public static Rewrite toMask(Rewrite rewrite, Remainder remainder, Code mask) {
        Expr whole = remainder.whole();
        if (whole instanceof Expr.Binary operation && mask.equals(Code.of(remainder.divisor()))) {
            return rewrite.replaceOperator(operation, Operator.AND);
        }
        Code dividend = Code.of(remainder.dividend());
        if (whole instanceof Expr.Binary operation && operation.isCompound()) {
            return rewrite.replaceOperator(operation, Operator.AND).replace(remainder.divisor(), mask);
        }
        // floorMod(long, int) is an int.
        Code masked = enclosed(dividend).with(Operator.AND, enclosed(mask));
        return rewrite.replace(
                whole,
                remainder.dividend().type().equals(whole.type())
                        ? masked
                        : masked.castTo(whole.type().keyword()));
    }

    /** Replaces an operand together with its brackets, and brackets any sum that takes its place beside an operator. */
    public static Rewrite replaceOperand(Rewrite rewrite, Expr operand, Code code) {
        boolean besideOperator = Uses.operationOn(operand)
                .filter(operation -> !operation.isCompound())
                .isPresent();
        boolean loose = besideOperator && code.precedence() <= Operator.MULTIPLY.precedence();
        Site site = operand.written().site();
        return rewrite.replace(site.outerStart(), site.outerEnd(), loose ? "(" + code.text() + ")" : code.text());
    }

    /** The mask of a power of two: one literal for another, and otherwise {@code size - 1}. */
    public static Code maskOf(Expr size, Value value) {
        return size.written() instanceof Expr.Literal literal && value.isConstant()
                ? likeLiteral(literal, value.constant() - 1)
                : enclosed(Code.of(size).with(Operator.SUBTRACT, Code.atom("1")));
    }

    /** Another number, with a literal's base and suffix. */
    public static Code likeLiteral(Expr.Literal literal, long number) {
        String digits = literal.text().matches("0[xX].*")
                ? "0x" + Long.toHexString(number).toUpperCase(Locale.ROOT)
                : Long.toString(number);
        return Code.atom(literal.type().is(Type.Kind.LONG) ? digits + "L" : digits);
    }

    /** Few readers know that {@code &} binds looser than {@code -}. */
    public static Code enclosed(Code operand) {
        return new Code(operand.text(), operand.precedence(), operand.precedence() <= Operator.ADD.precedence());
    }
}

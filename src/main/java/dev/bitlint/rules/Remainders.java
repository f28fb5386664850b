package dev.bitlint.rules;

import dev.bitlint.flow.masks.Remainder;
import dev.bitlint.flow.tree.Assignments;
import dev.bitlint.flow.tree.Expr;
import dev.bitlint.flow.tree.Operator;

/** Edits that turn a remainder into an {@code &}. */
final class Remainders {
    private Remainders() {}

    static Rewrite toMask(Rewrite rewrite, Remainder remainder, Code mask) {
        Expr whole = remainder.whole();
        if (whole instanceof Expr.Binary operation && mask.equals(Code.of(remainder.divisor()))) {
            return rewrite.replaceOperator(operation, Operator.AND);
        }
        Code dividend = Code.of(remainder.dividend());
        if (whole instanceof Expr.Binary operation
                && Assignments.spelling(operation).isPresent()) {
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

    /** Few readers know that {@code &} binds looser than {@code -}. */
    static Code enclosed(Code operand) {
        return new Code(operand.text(), operand.precedence(), operand.precedence() <= Operator.ADD.precedence());
    }
}

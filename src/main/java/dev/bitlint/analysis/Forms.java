package dev.bitlint.analysis;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.Optional;
import java.util.OptionalLong;

/** Small arithmetic forms, in either operand order and under any cast. */
public final class Forms {
    private Forms() {}

    /** The n of {@code n - 1}. */
    public static Optional<Expr> decremented(Flow flow, Expr expression) {
        if (expression.uncast() instanceof Expr.Binary difference && difference.is(Operator.SUBTRACT)) {
            return Optional.of(difference.left()).filter(size -> flow.isConstant(difference.right(), 1));
        }
        return besides(flow, expression, Operator.ADD, -1);
    }

    /** Whether it is written as {@code n - 1}. Unlike {@link #decremented}, this does not take {@code n + -1}. */
    public static boolean isMinusOne(Flow flow, Expr.Binary operation) {
        return operation.is(Operator.SUBTRACT) && flow.isConstant(operation.right(), 1);
    }

    /** As {@link #decremented}, but not for a step such as {@code n--}, which counts down. */
    public static Optional<Expr> sizeOfMask(Flow flow, Expr mask) {
        return mask.uncast() instanceof Expr.Binary step && step.isCompound()
                ? Optional.empty()
                : decremented(flow, mask);
    }

    /** The n of {@code n + 1}, {@code ++n} or {@code n++}. */
    public static Optional<Expr> incremented(Flow flow, Expr expression) {
        return besides(
                flow, expression.uncast() instanceof Expr.Assign step ? step.value() : expression, Operator.ADD, 1);
    }

    /** The other operand of a commutative operation on a constant. */
    public static Optional<Expr> besides(Flow flow, Expr expression, Operator operator, long constant) {
        if (!(expression.uncast() instanceof Expr.Binary binary && binary.is(operator))) {
            return Optional.empty();
        }
        return flow.isConstant(binary.right(), constant)
                ? Optional.of(binary.left())
                : Optional.of(binary.right()).filter(other -> flow.isConstant(binary.left(), constant));
    }

    /** The constant c of a distance that its routine defines as {@code c - n}. */
    public static OptionalLong subtractedFrom(Flow flow, Expr distance) {
        return flow.localDefinition(distance) instanceof Expr.Binary rest && rest.is(Operator.SUBTRACT)
                ? flow.constant(rest.left())
                : OptionalLong.empty();
    }

    /** The left operand if that is a constant, and otherwise the right one, which need not be. */
    public static Expr constantSide(Flow flow, Expr.Binary operation) {
        return flow.constant(operation.left()).isPresent() ? operation.left() : operation.right();
    }

    /** Whether a number is 2^k - 1 with k at least 1. */
    public static boolean isLowMask(long number) {
        return number > 0 && (number & (number + 1)) == 0;
    }
}

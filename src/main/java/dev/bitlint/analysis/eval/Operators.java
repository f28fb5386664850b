package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.Optional;

/** Java's operators and conversions on what is known of their operands. */
final class Operators {
    private Operators() {}

    static Datum unary(Expr.Unary unary, Datum operand) {
        if (!unary.type().isIntegral()) {
            return operand instanceof Datum.Real real && unary.is(Expr.Unary.Kind.NEGATE)
                    ? new Datum.Real(-real.max(), -real.min())
                    : Datum.unknown();
        }
        Value value = operand.as(unary.type());
        return Datum.of(
                switch (unary.kind()) {
                    case NEGATE -> value.negate();
                    case COMPLEMENT -> value.not();
                    default -> value;
                });
    }

    static Datum binary(Expr.Binary binary, Datum left, Datum right) {
        Type type = binary.type();
        if (type.isFloating()) {
            return Reals.binary(binary.operator(), left, right, type);
        }
        if (!type.isIntegralOrBoolean()) {
            return binary.is(Operator.AND) ? maskOfUnresolved(left, right) : Datum.unknown();
        }
        Value a = left.as(type);
        Value b = right.as(binary.operator().isShift() ? binary.right().type() : type);
        return Datum.of(apply(binary.operator(), a, b));
    }

    static Value apply(Operator operator, Value a, Value b) {
        return switch (operator) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY -> a.multiply(b);
            case DIVIDE -> a.divide(b);
            case REMAINDER -> a.remainder(b);
            case AND -> a.and(b);
            case OR -> a.or(b);
            case XOR -> a.xor(b);
            case SHIFT_LEFT -> a.shiftLeft(b);
            case SHIFT_RIGHT -> a.shiftRight(b);
            case SHIFT_RIGHT_UNSIGNED -> a.shiftRightUnsigned(b);
            default -> throw new IllegalArgumentException(operator + " is a condition");
        };
    }

    /** A mask that is not negative bounds the result whether the other operand is an int or a long. */
    private static Datum maskOfUnresolved(Datum left, Datum right) {
        Value result = left.as(Type.LONG).and(right.as(Type.LONG));
        return result.isNonNegative() ? Datum.of(result) : Datum.unknown();
    }

    static Datum convert(Datum operand, Type from, Type to) {
        if (to.isFloating()) {
            return from.isIntegral() ? Reals.of(operand.as(from), to) : Reals.round(operand, to);
        }
        if (!to.isIntegral()) {
            return operand;
        }
        if (from.isFloating()) {
            return Datum.of(narrow(Reals.truncate(operand, to.width()), to));
        }
        return Datum.of(narrow(operand.as(from).resize(to.width()), to));
    }

    private static Value narrow(Value value, Type to) {
        if (to.bits() == to.width() || Datum.anyOf(to).includes(value)) {
            return value;
        }
        Value cut = value.resize(to.bits());
        return to.is(Type.Kind.CHAR) ? cut.zeroExtend(Integer.SIZE) : cut.resize(Integer.SIZE);
    }

    /** The values of {@code left} for which {@code left operator right} can hold. */
    static Optional<Value> satisfying(Value left, Operator operator, Value right) {
        return switch (operator) {
            case EQUAL -> left.meet(right);
            case NOT_EQUAL -> right.isConstant() ? left.without(right.constant()) : Optional.of(left);
            case LESS -> right.max() <= left.min() ? Optional.empty() : left.within(left.min(), right.max() - 1);
            case LESS_OR_EQUAL -> right.max() < left.min() ? Optional.empty() : left.within(left.min(), right.max());
            case GREATER -> right.min() >= left.max() ? Optional.empty() : left.within(right.min() + 1, left.max());
            case GREATER_OR_EQUAL -> right.min() > left.max() ? Optional.empty() : left.within(right.min(), left.max());
            default -> throw new IllegalArgumentException(operator + " is no comparison");
        };
    }
}

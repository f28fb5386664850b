package dev.bitlint.ir.lower;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Type;
import java.util.List;
import spoon.reflect.code.BinaryOperatorKind;

/** Types binary operations and promotes their operands. The compiler gives up on one as soon as an operand is unknown. */
final class Operations {
    private Operations() {}

    static Operator operator(BinaryOperatorKind kind) {
        return switch (kind) {
            case MUL -> Operator.MULTIPLY;
            case DIV -> Operator.DIVIDE;
            case MOD -> Operator.REMAINDER;
            case PLUS -> Operator.ADD;
            case MINUS -> Operator.SUBTRACT;
            case SL -> Operator.SHIFT_LEFT;
            case SR -> Operator.SHIFT_RIGHT;
            case USR -> Operator.SHIFT_RIGHT_UNSIGNED;
            case LT -> Operator.LESS;
            case LE -> Operator.LESS_OR_EQUAL;
            case GT -> Operator.GREATER;
            case GE -> Operator.GREATER_OR_EQUAL;
            case EQ -> Operator.EQUAL;
            case NE -> Operator.NOT_EQUAL;
            case BITAND -> Operator.AND;
            case BITXOR -> Operator.XOR;
            case BITOR -> Operator.OR;
            case AND -> Operator.CONDITIONAL_AND;
            case OR -> Operator.CONDITIONAL_OR;
            case INSTANCEOF -> throw new IllegalArgumentException("instanceof is modelled as an opaque operation");
        };
    }

    static Expr binary(Site site, Operator operator, Expr left, Expr right) {
        return operator.isComparison()
                ? typed(site, operator, ImpliedTypes.forValue(left), ImpliedTypes.forValue(right))
                : typed(site, operator, left, right);
    }

    private static Expr typed(Site site, Operator operator, Expr left, Expr right) {
        if (operator == Operator.ADD
                && (left.type().equals(Types.STRING) || right.type().equals(Types.STRING))) {
            return new Expr.Opaque(site, Types.STRING, List.of(left, right));
        }
        if (operator.isEquality() && !isPrimitive(left) && !isPrimitive(right)) {
            return new Expr.Opaque(site, Type.BOOLEAN, List.of(left, right));
        }
        if (operator.isShift()) {
            Type type = Types.promoted(left.type());
            Expr distance = ImpliedTypes.lowBits(right);
            return new Expr.Binary(
                    site,
                    type,
                    operator,
                    Types.convert(left, type),
                    Types.convert(distance, Types.promoted(distance.type())));
        }
        Type common = common(operator, left.type(), right.type());
        boolean isLogical = operator == Operator.CONDITIONAL_AND || operator == Operator.CONDITIONAL_OR;
        Type type = isLogical || operator.isComparison() ? Type.BOOLEAN : common;
        return new Expr.Binary(site, type, operator, promote(left, common), promote(right, common));
    }

    /** The result of an operator is a primitive even if its type is unknown. */
    private static boolean isPrimitive(Expr operand) {
        return Types.isPrimitive(operand.type())
                || operand instanceof Expr.Unary
                || (operand instanceof Expr.Binary binary && !binary.is(Operator.ADD));
    }

    private static Type common(Operator operator, Type left, Type right) {
        if (left.is(Type.Kind.BOOLEAN) || right.is(Type.Kind.BOOLEAN)) {
            return Type.BOOLEAN;
        }
        boolean hasLong = left.is(Type.Kind.LONG) || right.is(Type.Kind.LONG);
        return operator.isBitwise() && hasLong ? Type.LONG : Types.promoted(left, right);
    }

    /** Beside an operand of unknown type, a number is still at least an int. */
    private static Expr promote(Expr operand, Type common) {
        return Types.convert(operand, common.isUnknown() ? Types.promoted(operand.type()) : common);
    }

    /** {@code target op= operand}, spelt out. */
    static Expr compound(Site site, Expr.Assign.Form form, Operator operator, Expr target, Expr operand) {
        boolean keepsLowBits =
                operator.isBitwise() && Types.promoted(target.type()).is(Type.Kind.INT);
        Expr value = binary(Sites.copy(site), operator, target, keepsLowBits ? ImpliedTypes.lowBits(operand) : operand);
        return new Expr.Assign(site, form, target, Types.cast(value, target.type()));
    }
}

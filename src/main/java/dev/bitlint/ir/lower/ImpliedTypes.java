package dev.bitlint.ir.lower;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import org.jspecify.annotations.Nullable;

/**
 * Gives an expression whose type does not resolve the type that its use implies. It never guesses: in
 * {@code long x = key.word() << 40} the word may be a long, so that shift stays untyped.
 */
final class ImpliedTypes {
    private ImpliedTypes() {}

    /**
     * For an expression that can be taken as an int: it compiles only if it is no wider, or only its low 32 bits count.
     * What then holds for an operator's result holds for its operands.
     */
    static Expr asInt(Expr value) {
        if (!value.type().isUnknown()) {
            return value;
        }
        if (value instanceof Expr.Binary binary && isNumber(binary.left()) && isNumber(binary.right())) {
            return Operations.binary(binary.site(), binary.operator(), asInt(binary.left()), asInt(binary.right()));
        } else if (value instanceof Expr.Unary unary) {
            return new Expr.Unary(unary.site(), Type.INT, unary.kind(), asInt(unary.operand()));
        } else if (value instanceof Expr.Conditional choice) {
            return new Expr.Conditional(
                    choice.site(),
                    Type.INT,
                    choice.condition(),
                    Types.convert(choice.whenTrue(), Type.INT),
                    Types.convert(choice.whenFalse(), Type.INT));
        }
        return Types.cast(value, Type.INT);
    }

    /** For an expression of which only the value counts. Under a mask that is not negative, an int and a long have the same. */
    static Expr forValue(Expr value) {
        if (value.type().isUnknown()
                && value instanceof Expr.Binary binary
                && binary.is(Operator.AND)
                && (isNatural(binary.left()) || isNatural(binary.right()))) {
            return Operations.binary(binary.site(), Operator.AND, lowBits(binary.left()), lowBits(binary.right()));
        }
        return value;
    }

    /** For an integer of any width, of which no more than the low 32 bits count. Its own operands may be wider. */
    static Expr lowBits(Expr value) {
        Expr exact = forValue(value);
        return exact.type().isUnknown() ? Types.cast(exact, Type.INT) : exact;
    }

    private static boolean isNumber(Expr operand) {
        return operand.type().isUnknown() || operand.type().isIntegral();
    }

    private static boolean isNatural(Expr mask) {
        Expr written = mask.written();
        if (written instanceof Expr.Binary binary && binary.type().is(Type.Kind.INT)) {
            return switch (binary.operator()) {
                case AND -> isNatural(binary.left()) || isNatural(binary.right());
                case OR, XOR -> isNatural(binary.left()) && isNatural(binary.right());
                case SHIFT_LEFT ->
                    constant(binary.left()) instanceof Long bits
                            && constant(binary.right()) instanceof Long distance
                            && bits.intValue() << distance.intValue() >= 0;
                default -> false;
            };
        }
        return mask.type().is(Type.Kind.INT) && constant(written) instanceof Long number && number >= 0;
    }

    private static @Nullable Object constant(Expr value) {
        if (value.written() instanceof Expr.FieldAccess access) {
            return access.field().constant();
        }
        return value.written() instanceof Expr.Literal literal ? literal.value() : null;
    }
}

package dev.bitlint.analysis.provenance;

import static dev.bitlint.analysis.provenance.Bit.Plain.ZERO;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.OptionalLong;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An operation that only moves, copies or clears the bits of one operand.
 *
 * @param origin for each position in the result, the position in the operand that it comes from, or a negative one for 0
 */
record Move(Term operand, Type type, IntUnaryOperator origin) {
    private static final int CLEARED = -1;

    Layout apply(Layout layout) {
        return new Layout(type, position -> {
            int from = origin.applyAsInt(position);
            return from < 0 ? ZERO : layout.bit(from);
        });
    }

    /** The move that the term's own expression is, if any. */
    static @Nullable Move of(Term term, Predicate<Term> isNonNegative) {
        Expr expression = term.expression();
        Move move = null;
        if (expression instanceof Expr.Cast cast) {
            move = new Move(term.part(cast.operand()), term.type(), position -> position);
        } else if (expression instanceof Expr.Unary unary && unary.is(Expr.Unary.Kind.PLUS)) {
            move = new Move(term.part(unary.operand()), term.type(), position -> position);
        } else if (expression instanceof Expr.ArrayAccess) {
            move = Elements.storedIn(term)
                    .map(stored -> new Move(stored, term.type(), position -> position))
                    .orElse(null);
        } else if (expression instanceof Expr.Binary binary) {
            move = ofOperator(term, binary, isNonNegative);
        } else if (expression instanceof Expr.Call call && JdkMethods.isArithmetic(call)) {
            move = ofMethod(term, call);
        }
        return move != null && move.type.isIntegral() && move.operand.type().isIntegral() ? move : null;
    }

    private static @Nullable Move ofOperator(Term term, Expr.Binary binary, Predicate<Term> isNonNegative) {
        Term left = term.part(binary.left());
        Term right = term.part(binary.right());
        boolean isSwapped = (binary.is(Operator.AND) || binary.is(Operator.MULTIPLY))
                && right.constant().isEmpty();
        Term operand = isSwapped ? right : left;
        OptionalLong constant = (isSwapped ? left : right).constant();
        if (constant.isEmpty()) {
            return null;
        }
        long number = constant.getAsLong();
        int width = term.type().width();
        int distance = (int) number & (width - 1);
        int exponent = exponentOf(number);
        IntUnaryOperator origin = switch (binary.operator()) {
            case AND -> kept(number);
            case SHIFT_LEFT -> position -> position - distance;
            case SHIFT_RIGHT -> position -> position + distance;
            case SHIFT_RIGHT_UNSIGNED -> down(distance, width);
            case MULTIPLY -> {
                int up = exponentOf(number & Value.allBits(width));
                yield up < 0 ? null : position -> position - up;
            }
            case DIVIDE -> exponent >= 0 && isNonNegative.test(operand) ? down(exponent, width) : null;
            case REMAINDER -> exponent >= 0 && isNonNegative.test(operand) ? kept(number - 1) : null;
            default -> null;
        };
        return origin == null ? null : new Move(operand, term.type(), origin);
    }

    private static @Nullable Move ofMethod(Term term, Expr.Call call) {
        Term operand = term.part(call.argument(0));
        int size = operand.type().bits();
        OptionalLong second =
                call.arguments().size() == 2 ? term.part(call.argument(1)).constant() : OptionalLong.empty();
        long number = second.orElse(0);
        int exponent = exponentOf(number);
        IntUnaryOperator origin = switch (call.name()) {
            case "valueOf", "toIntExact" -> position -> position;
            case "toUnsignedInt", "toUnsignedLong" -> down(0, size);
            case "reverse" -> position -> size - 1 - position;
            case "reverseBytes" -> position -> position ^ (size - Byte.SIZE);
            case "rotateLeft" -> second.isEmpty() ? null : position -> (position - (int) number) & (size - 1);
            case "rotateRight" -> second.isEmpty() ? null : position -> (position + (int) number) & (size - 1);
            case "floorDiv" -> exponent < 0 ? null : position -> position + exponent;
            case "divideUnsigned" -> exponent < 0 ? null : down(exponent, size);
            case "floorMod", "remainderUnsigned" -> exponent < 0 ? null : kept(number - 1);
            default -> null;
        };
        return origin == null ? null : new Move(operand, term.type(), origin);
    }

    private static IntUnaryOperator kept(long mask) {
        return position -> (mask >> position & 1) == 0 ? CLEARED : position;
    }

    private static IntUnaryOperator down(int distance, int size) {
        return position -> position + distance < size ? position + distance : CLEARED;
    }

    /** Negative unless the number is a positive power of two. */
    private static int exponentOf(long number) {
        return number > 0 && Long.bitCount(number) == 1 ? Long.numberOfTrailingZeros(number) : -1;
    }
}

package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Shape;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.function.BiConsumer;

/** Operations whose two operands are the same value, which arithmetic on each alone cannot see. */
final class Idioms {
    private Idioms() {}

    static Datum sharpen(Frame frame, Expr.Binary binary, Datum computed) {
        if (!(computed instanceof Datum.Int result) || !binary.type().isIntegral()) {
            return computed;
        }
        for (int side = 0; side < 2; side++) {
            Expr operand = side == 0 ? binary.left() : binary.right();
            Expr other = side == 0 ? binary.right() : binary.left();
            if (binary.is(Operator.OR)
                    && other instanceof Expr.Binary shift
                    && shift.operator().isRightShift()
                    && frame.outline.terms().same(operand, shift.left())) {
                return smear(
                        result.value(),
                        frame.latest(operand),
                        frame.latest(shift.right()).as(shift.right().type()));
            }
            if (binary.is(Operator.AND)
                    && other instanceof Expr.Unary unary
                    && unary.is(Expr.Unary.Kind.NEGATE)
                    && frame.outline.terms().same(operand, unary.operand())) {
                return Datum.of(frame.latest(operand).as(binary.type()).lowestOneBit());
            }
            if (binary.is(Operator.ADD) && frame.outline.terms().same(operand, other)) {
                return Datum.of(frame.latest(operand).as(binary.type()).shiftLeft(Value.constant(Integer.SIZE, 1)));
            }
            if (binary.is(Operator.SUBTRACT)
                    && side == 0
                    && other instanceof Expr.Binary half
                    && half.operator().isRightShift()
                    && isConstant(frame, half.right(), 1)
                    && frame.outline.terms().same(operand, half.left())) {
                Value mask = frame.latest(operand).as(binary.type());
                boolean topBit = mask.isLowMask() && (mask.isNonNegative() || half.is(Operator.SHIFT_RIGHT_UNSIGNED));
                return topBit ? Datum.of(mask.highestOneBit()) : computed;
            }
        }
        return computed;
    }

    /** {@code x | x >>> n} lengthens the run of ones under the highest set bit, until it is a mask. */
    private static Datum smear(Value result, Datum operand, Value distance) {
        int run = operand instanceof Datum.Int known ? known.smear() : 1;
        if (distance.isConstant()
                && distance.constant() > 0
                && distance.constant() <= run
                && distance.constant() < result.width()) {
            run += (int) distance.constant();
        }
        int bits = Value.bitLength(result.possibleOnes());
        return run >= bits
                ? new Datum.Int(result.withShape(Shape.LOW_MASK).orElse(result), result.width())
                : new Datum.Int(result, run);
    }

    /** What {@code left == right} shows about the shape of some x in it, as in {@code (x & (x - 1)) == 0}. */
    static void assumeEqual(Frame frame, Expr left, Expr right, BiConsumer<Expr, Shape> shown) {
        if (!(left.written() instanceof Expr.Binary and && and.is(Operator.AND))) {
            return;
        }
        Terms terms = frame.outline.terms();
        for (Expr x : List.of(and.left(), and.right())) {
            Expr other = defined(frame, and.other(x));
            if (other instanceof Expr.Unary unary
                    && unary.is(Expr.Unary.Kind.NEGATE)
                    && terms.same(x, unary.operand())
                    && terms.same(x, right)) {
                shown.accept(x, Shape.POWER_OF_TWO);
            } else if (other instanceof Expr.Binary step
                    && isConstant(frame, right, 0)
                    && terms.same(x, step.left())
                    && isConstant(frame, step.right(), 1)) {
                if (step.is(Operator.SUBTRACT)) {
                    shown.accept(x, Shape.POWER_OF_TWO);
                    shown.accept(and.other(x), Shape.LOW_MASK);
                } else if (step.is(Operator.ADD)) {
                    shown.accept(x, Shape.LOW_MASK);
                }
            }
        }
    }

    private static Expr defined(Frame frame, Expr expression) {
        Expr definition =
                expression instanceof Expr.LocalAccess access ? frame.outline.definitionOf(access.local()) : null;
        return definition == null ? expression : definition;
    }

    private static boolean isConstant(Frame frame, Expr expression, long constant) {
        Value value = frame.latest(expression).as(expression.type());
        return value.isConstant() && value.constant() == constant;
    }
}

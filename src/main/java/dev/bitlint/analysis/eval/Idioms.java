package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Shape;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Operations whose two operands are related, which arithmetic on each alone cannot see. */
final class Idioms {
    private Idioms() {}

    static Datum sharpen(Frame frame, Expr.Binary binary, Datum computed, State state) {
        boolean mayBeIdiom = switch (binary.operator()) {
            case AND, OR, ADD, SUBTRACT -> binary.type().isIntegral();
            default -> false;
        };
        if (mayBeIdiom
                && binary.is(Operator.ADD)
                && frame.outline.premises().countsFit()
                && isCountingUp(frame, binary)) {
            Value sum = computed.as(binary.type());
            long least = frame.latest(binary.left()).as(binary.type()).min();
            return Datum.of(sum.within(least, sum.max()).orElse(sum));
        }
        if (!mayBeIdiom
                || !(computed instanceof Datum.Int result)
                || result.value().isConstant()
                || binary.right() instanceof Expr.Literal) {
            return computed;
        }
        Formula left = frame.formulas.of(binary.left());
        Formula right = left == null ? null : frame.formulas.of(binary.right());
        if (left == null || right == null) {
            return computed;
        } else if (binary.is(Operator.SUBTRACT)) {
            return Datum.of(difference(frame, binary, result.value(), left, right, state));
        }
        // The operand that the other is made from has the earlier formula.
        boolean isLeft = !right.isBefore(left);
        Formula x = isLeft ? left : right;
        Formula other = isLeft ? right : left;
        Expr operand = isLeft ? binary.left() : binary.right();
        Value value = frame.latest(operand).as(binary.type());
        if (binary.is(Operator.OR) && isRightShiftOf(other, x)) {
            return smear(result.value(), frame.latest(operand), distanceOf(frame, binary.other(operand), other));
        } else if (binary.is(Operator.AND) && isNegationOf(other, x)) {
            return Datum.of(value.lowestOneBit());
        }
        return binary.is(Operator.ADD) && x.equals(other)
                ? Datum.of(value.shiftLeft(Value.constant(Integer.SIZE, 1)))
                : computed;
    }

    /** As {@code count += step}, where neither is negative and yet the sum could wrap. A count may start at -1. */
    private static boolean isCountingUp(Frame frame, Expr.Binary sum) {
        Value count = frame.latest(sum.left()).as(sum.type());
        Value step = frame.latest(sum.right()).as(sum.type());
        return count.min() >= -1
                && count.max() > Datum.anyOf(sum.type()).max() - step.max()
                && step.isNonNegative()
                && sum.parent() instanceof Expr.Assign store
                && Variable.namedBy(store.target())
                        .filter(variable -> Variable.namedBy(sum.left()).equals(Optional.of(variable)))
                        .isPresent();
    }

    private static Value difference(
            Frame frame, Expr.Binary binary, Value computed, Formula left, Formula right, State state) {
        Value a = frame.latest(binary.left()).as(binary.type());
        if (isRightShiftOf(right, left)
                && right.operand(1).isConstant(1)
                && a.isLowMask()
                && (a.isNonNegative() || right.is(Operator.SHIFT_RIGHT_UNSIGNED))) {
            return a.highestOneBit();
        }
        Value b = frame.latest(binary.right()).as(binary.type());
        Value order = Orders.between(frame.formulas, left, right, state);
        Value proven = Orders.difference(computed, a, b, order);
        return frame.outline.premises().countsFit() ? Orders.withSign(proven, order) : proven;
    }

    private static Value distanceOf(Frame frame, Expr shift, Formula formula) {
        Expr defined = shift instanceof Expr.LocalAccess access ? access.local().initializer() : shift;
        if (defined instanceof Expr.Binary written) {
            return frame.latest(written.right()).as(written.right().type());
        }
        return formula.operand(1).constant() instanceof Long distance
                ? Value.constant(Long.SIZE, distance)
                : Value.unknown(Integer.SIZE);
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

    /** What it shows about the shape of some x that an {@code &} gives 0, as in {@code (x & (x - 1)) == 0}. */
    static void assumeDisjoint(Formulas formulas, Expr.Binary and, BiConsumer<Expr, Shape> shown) {
        for (Expr operand : List.of(and.left(), and.right())) {
            Formula x = formulas.of(operand);
            Formula other = formulas.of(and.other(operand));
            if (x == null || other == null) {
                return;
            }
            if (other.is(Operator.SUBTRACT)
                    && other.operand(0).equals(x)
                    && other.operand(1).isConstant(1)) {
                shown.accept(operand, Shape.POWER_OF_TWO);
                shown.accept(and.other(operand), Shape.LOW_MASK);
            } else if (other.is(Operator.ADD) && isOne(other.beside(x))) {
                shown.accept(operand, Shape.LOW_MASK);
            }
        }
    }

    /** Whether the first is {@code x & -x}. */
    static boolean isLowestBitOf(Formula first, Formula x) {
        Formula other = first.is(Operator.AND) ? first.beside(x) : null;
        return other != null && isNegationOf(other, x);
    }

    private static boolean isRightShiftOf(Formula formula, Formula x) {
        return (formula.is(Operator.SHIFT_RIGHT) || formula.is(Operator.SHIFT_RIGHT_UNSIGNED))
                && formula.operand(0).equals(x);
    }

    private static boolean isNegationOf(Formula formula, Formula x) {
        return formula.is(Expr.Unary.Kind.NEGATE) && formula.operand(0).equals(x);
    }

    private static boolean isOne(@Nullable Formula formula) {
        return formula != null && formula.isConstant(1);
    }
}

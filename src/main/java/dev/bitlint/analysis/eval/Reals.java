package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;

/** Floating-point arithmetic on intervals. It uses {@link StrictMath}, so every machine gets the same answers. */
final class Reals {
    private Reals() {}

    static Datum of(Value value, Type type) {
        return type.is(Type.Kind.FLOAT)
                ? new Datum.Real((float) value.min(), (float) value.max())
                : new Datum.Real((double) value.min(), (double) value.max());
    }

    static Datum round(Datum operand, Type type) {
        return type.is(Type.Kind.FLOAT) ? rising(operand, real -> (float) real) : operand;
    }

    static Value truncate(Datum operand, int width) {
        if (!(operand instanceof Datum.Real real)) {
            return Value.unknown(width);
        }
        return width == Long.SIZE
                ? Value.range(width, (long) real.min(), (long) real.max())
                : Value.range(width, (int) real.min(), (int) real.max());
    }

    static Datum binary(Operator operator, Datum left, Datum right, Type type) {
        if (!(left instanceof Datum.Real a && right instanceof Datum.Real b)) {
            return Datum.unknown();
        }
        boolean constants = a.isConstant() && b.isConstant();
        boolean finite = Double.isFinite(a.max() - a.min()) && Double.isFinite(b.max() - b.min());
        Datum result = switch (operator) {
            case ADD -> corners(a, b, Double::sum);
            case SUBTRACT -> corners(a, b, (x, y) -> x - y);
            case MULTIPLY -> constants || finite ? corners(a, b, (x, y) -> x * y) : Datum.unknown();
            case DIVIDE -> constants || b.min() > 0 || b.max() < 0 ? corners(a, b, (x, y) -> x / y) : Datum.unknown();
            default -> constants ? corners(a, b, (x, y) -> x % y) : Datum.unknown();
        };
        return round(result, type);
    }

    /** Whether the comparison can come out as {@code truth}. */
    static boolean canBe(boolean truth, Datum left, Operator operator, Datum right) {
        if (!(left instanceof Datum.Real a && right instanceof Datum.Real b)) {
            return true;
        }
        if (a.isNaN() || b.isNaN()) {
            return truth == (operator == Operator.NOT_EQUAL);
        }
        return switch (truth ? operator : operator.negated()) {
            case LESS -> a.min() < b.max();
            case LESS_OR_EQUAL -> a.min() <= b.max();
            case GREATER -> a.max() > b.min();
            case GREATER_OR_EQUAL -> a.max() >= b.min();
            case EQUAL -> a.min() <= b.max() && b.min() <= a.max();
            default -> a.min() < b.max() || b.min() < a.max();
        };
    }

    /** A static method of {@code Math}, {@code Double} or {@code Float} whose first argument is floating. */
    static Datum call(Expr.Call call, List<Datum> arguments) {
        if (!(arguments.get(0) instanceof Datum.Real x)) {
            return Datum.unknown();
        }
        Datum second = arguments.get(arguments.size() - 1);
        boolean isFloat = call.argument(0).type().is(Type.Kind.FLOAT);
        return switch (call.name()) {
            case "log" -> aboveZero(x, StrictMath::log);
            case "log10" -> aboveZero(x, StrictMath::log10);
            case "sqrt" -> aboveZero(x, StrictMath::sqrt);
            case "log1p" -> x.min() > -1 ? rising(x, StrictMath::log1p) : Datum.unknown();
            case "floor" -> rising(x, StrictMath::floor);
            case "ceil" -> rising(x, StrictMath::ceil);
            case "rint" -> rising(x, StrictMath::rint);
            case "abs" -> x.min() > 0 || x.isConstant() ? rising(x, Math::abs) : Datum.unknown();
            case "min" -> second instanceof Datum.Real y ? corners(x, y, Math::min) : Datum.unknown();
            case "max" -> second instanceof Datum.Real y ? corners(x, y, Math::max) : Datum.unknown();
            case "pow" ->
                second instanceof Datum.Real y && x.min() >= 1 ? corners(x, y, StrictMath::pow) : Datum.unknown();
            case "round" -> whole(x, call, real -> isFloat ? Math.round((float) real) : Math.round(real));
            case "getExponent" ->
                x.min() > 0 || x.isConstant()
                        ? whole(x, call, real -> isFloat ? Math.getExponent((float) real) : Math.getExponent(real))
                        : Datum.unknown();
            case "doubleToLongBits", "doubleToRawLongBits", "floatToIntBits", "floatToRawIntBits" ->
                x.min() > 0 || (x.isConstant() && !x.isNaN())
                        ? whole(
                                x,
                                call,
                                real -> isFloat ? Float.floatToIntBits((float) real) : Double.doubleToLongBits(real))
                        : Datum.unknown();
            default -> Datum.unknown();
        };
    }

    private static Datum whole(Datum.Real x, Expr.Call call, DoubleToLongFunction rising) {
        return Datum.of(Value.range(call.type().width(), rising.applyAsLong(x.min()), rising.applyAsLong(x.max())));
    }

    private static Datum aboveZero(Datum.Real x, DoubleUnaryOperator function) {
        return x.min() < 0 && x.max() >= 0 ? Datum.unknown() : rising(x, function);
    }

    private static Datum rising(Datum operand, DoubleUnaryOperator function) {
        return operand instanceof Datum.Real x
                ? new Datum.Real(function.applyAsDouble(x.min()), function.applyAsDouble(x.max()))
                : Datum.unknown();
    }

    private static Datum corners(Datum.Real a, Datum.Real b, DoubleBinaryOperator function) {
        double[] results = {
            function.applyAsDouble(a.min(), b.min()), function.applyAsDouble(a.min(), b.max()),
            function.applyAsDouble(a.max(), b.min()), function.applyAsDouble(a.max(), b.max())
        };
        double min = Math.min(Math.min(results[0], results[1]), Math.min(results[2], results[3]));
        double max = Math.max(Math.max(results[0], results[1]), Math.max(results[2], results[3]));
        return Double.isNaN(min) && !(a.isConstant() && b.isConstant()) ? Datum.unknown() : new Datum.Real(min, max);
    }
}

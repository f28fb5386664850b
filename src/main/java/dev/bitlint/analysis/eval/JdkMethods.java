package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the JDK's arithmetic methods compute. */
public final class JdkMethods {
    private static final Set<String> NUMBER_CLASSES = Set.of(
            "java.lang.Integer",
            "java.lang.Long",
            "java.lang.Short",
            "java.lang.Byte",
            "java.lang.Character",
            "java.lang.Double",
            "java.lang.Float",
            "java.lang.Math",
            "java.lang.StrictMath");

    private JdkMethods() {}

    /** A static method that turns numbers into a number, such as {@code Long.bitCount}. */
    public static boolean isArithmetic(Expr.Call call) {
        if (call.target() != null
                || call.arguments().isEmpty()
                || !NUMBER_CLASSES.contains(call.method().owner().name())
                || call.isConstructor()) {
            return false;
        }
        for (int at = 0; at < call.arguments().size(); at++) {
            if (!call.argument(at).type().isNumeric()) {
                return false;
            }
        }
        return true;
    }

    public static boolean isArithmetic(Expr.Call call, String name) {
        return call.name().equals(name) && isArithmetic(call);
    }

    public static boolean isMathMin(Expr.Call call) {
        return call.name().equals("min") && call.method().owner().is("java.lang.Math");
    }

    public static boolean isOfJdk(Expr.Call call) {
        return call.method().owner().name().startsWith("java.");
    }

    /** The hash of an enum, a thread or a class. The JDK does not promise that it has no sign, but HotSpot gives it none. */
    public static boolean isIdentityHash(Expr.Call call) {
        Expr target = call.target();
        return call.name().equals("hashCode")
                && (call.method().owner().is("java.lang.Enum")
                        || (target != null
                                && ((target instanceof Expr.Call made
                                                && made.isConstructor()
                                                && made.type().is("java.lang.Object"))
                                        || target.type().is("java.lang.Thread")
                                        || target.type().is("java.lang.Class"))));
    }

    /** Whether the JDK fixes how this hash is computed, and it spreads over all ints for everyday values. */
    public static boolean isSpreadHash(Expr.Call call) {
        return call.name().equals("hashCode")
                && (call.method().owner().is("java.lang.String")
                        || call.method().owner().is("java.util.UUID"));
    }

    /** Whether the call takes whole seconds, and then the nanoseconds that are left. */
    public static boolean takesSecondsAndNanos(Expr.Call call) {
        return call.arguments().size() == 2
                && ((call.name().equals("ofEpochSecond")
                                && call.method().owner().is("java.time.Instant"))
                        || (call.name().equals("ofSeconds")
                                && call.method().owner().is("java.time.Duration")));
    }

    static Datum arithmetic(Expr.Call call, List<Datum> arguments) {
        Type type = call.argument(0).type();
        if (type.isFloating()) {
            return Reals.call(call, arguments);
        }
        int last = arguments.size() - 1;
        Value a = arguments.get(0).as(type);
        Value b = arguments.get(last).as(call.argument(last).type());
        if (call.type().isIntegral()) {
            Value result = integer(call, a, b.resize(a.width()), arguments);
            return result == null
                    ? Datum.unknown()
                    : Datum.of(result.resize(call.type().width()));
        }
        boolean binary = call.name().equals("toBinaryString")
                || (call.name().equals("toString")
                        && last == 1
                        && b.isConstant()
                        && b.constant() == 2
                        && a.isNonNegative());
        if (binary) {
            Value digits = Value.constant(a.width(), a.width()).subtract(a.leadingZeros());
            return Sequence.ofLength(digits.max(Value.constant(a.width(), 1)).resize(Integer.SIZE));
        }
        return Datum.unknown();
    }

    private static @Nullable Value integer(Expr.Call call, Value a, Value b, List<Datum> arguments) {
        int width = a.width();
        Type type = call.argument(0).type();
        return switch (call.name()) {
            case "valueOf" -> a;
            case "hashCode" -> hashOf(a);
            case "bitCount" -> a.bitCount();
            case "numberOfLeadingZeros" -> a.leadingZeros();
            case "numberOfTrailingZeros" -> a.trailingZeroCount();
            case "highestOneBit" -> a.highestOneBit();
            case "lowestOneBit" -> a.lowestOneBit();
            case "reverse" -> a.reverse();
            case "reverseBytes" -> type.bits() == width ? a.reverseBytes() : null;
            case "rotateLeft" -> a.rotateLeft(b);
            case "rotateRight" -> a.rotateLeft(b.negate());
            case "signum" -> a.signum();
            case "abs", "absExact" -> a.abs();
            case "min" -> a.min(b);
            case "max" -> a.max(b);
            case "clamp" -> a.max(arguments.get(1).as(type)).min(b);
            case "floorMod" -> a.floorMod(b);
            case "floorDiv" -> a.floorDiv(b);
            case "sum", "addExact" -> a.add(b);
            case "subtractExact" -> a.subtract(b);
            case "multiplyExact" -> a.multiply(b);
            case "negateExact" -> a.negate();
            case "toIntExact" -> a.within(Integer.MIN_VALUE, Integer.MAX_VALUE).orElse(a);
            case "toUnsignedInt", "toUnsignedLong" -> a.resize(type.bits()).zeroExtend(Long.SIZE);
            case "remainderUnsigned" -> unsignedRemainder(a, b);
            case "digit" -> Value.range(width, -1, Math.max(0, Math.min(b.max(), Character.MAX_RADIX) - 1));
            default -> null;
        };
    }

    /** The hash code of a boxed integer. */
    static Value hashOf(Value number) {
        Value folded = number.width() == Long.SIZE
                ? number.xor(number.shiftRightUnsigned(Value.constant(Integer.SIZE, Integer.SIZE)))
                : number;
        return folded.resize(Integer.SIZE);
    }

    private static @Nullable Value unsignedRemainder(Value a, Value b) {
        if (!b.isNonNegative() || b.max() == 0) {
            return null;
        }
        return a.isNonNegative() ? a.remainder(b) : Value.range(a.width(), 0, b.max() - 1);
    }
}

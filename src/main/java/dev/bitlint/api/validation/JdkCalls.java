package dev.bitlint.api.validation;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Trait;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The only calls that a fix may add or drop, each because the JDK specifies all that it does. Any other call has to
 * stay as it is.
 */
final class JdkCalls {
    private static final String BIT_SET = "java.util.BitSet";
    private static final Set<String> NUMBER_CLASSES = Set.of(
            "java.lang.Byte",
            "java.lang.Short",
            "java.lang.Character",
            "java.lang.Integer",
            "java.lang.Long",
            "java.lang.Float",
            "java.lang.Double",
            "java.lang.Math",
            "java.lang.StrictMath",
            "java.math.BigInteger");

    private JdkCalls() {}

    /** A function of numbers, or a property of such a function's result. One that is called for its exception is not. */
    static boolean isArithmetic(Expr.Call call) {
        String owner = call.method().owner().name();
        if (call.name().endsWith("Exact") || call.isConstructor()) {
            return false;
        } else if (call.target() == null) {
            return NUMBER_CLASSES.contains(owner)
                    && !call.method().parameterTypes().isEmpty()
                    && call.arguments().stream()
                            .allMatch(argument -> argument.type().isNumeric());
        }
        return (NUMBER_CLASSES.contains(owner) || owner.equals("java.lang.String"))
                && call.arguments().isEmpty()
                && call.target() instanceof Expr.Call inner
                && isArithmetic(inner);
    }

    static boolean isLimit(Expr.Call call) {
        return isArithmetic(call) && Set.of("min", "max", "clamp").contains(call.name());
    }

    /** The array whose elements the call stores, if it does nothing else. It may stand for any stores to those. */
    static Optional<Expr> filledArray(Expr.Call call) {
        if (is(call, "java.lang.System", "arraycopy")) {
            return Optional.of(call.argument(2));
        }
        return is(call, "java.util.Arrays", "fill") ? Optional.of(call.argument(0)) : Optional.empty();
    }

    /** The object that the call only looks at. It may stand for another such call on that object. */
    static Optional<Expr> inspectedObject(Expr.Call call) {
        return Optional.ofNullable(call.target())
                .filter(set -> is(call, BIT_SET, "cardinality") || is(call, BIT_SET, "isEmpty"))
                .filter(JdkCalls::isPlainBitSet);
    }

    /** A subclass may give either method another meaning. */
    private static boolean isPlainBitSet(Expr set) {
        List<Expr> values = List.of(set);
        if (set instanceof Expr.LocalAccess access && access.local().isNeverAssigned()) {
            values = Optional.ofNullable(access.local().initializer()).stream().toList();
        } else if (set instanceof Expr.FieldAccess access && access.field().has(Trait.FINAL)) {
            values = Assignments.of(access.field()).stream()
                    .map(Expr.Assign::value)
                    .toList();
        }
        return !values.isEmpty()
                && values.stream()
                        .allMatch(value -> value instanceof Expr.Call made
                                && made.method().owner().is(BIT_SET)
                                && (made.isConstructor() || made.name().equals("valueOf")));
    }

    /** Whether a field belongs to a class that only has the name of a number class. */
    static boolean isImpostor(Expr.FieldAccess access) {
        String namesake = "java.lang." + access.field().owner().simpleName();
        return NUMBER_CLASSES.contains(namesake) && !access.field().owner().is(namesake);
    }

    private static boolean is(Expr.Call call, String owner, String name) {
        return call.name().equals(name) && call.method().owner().is(owner);
    }
}

package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Names;
import dev.bitlint.analysis.Reach;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Signs that a value was never meant to be negative. */
final class UnsignedUse {
    private static final Set<String> QUANTITIES =
            Set.of("length", "len", "size", "count", "port", "index", "unsigned", "uint", "ushort", "crc", "checksum");

    private UnsignedUse() {}

    /** A use as an index or a length, or a name that says as much. */
    static Optional<Expr> of(Flow flow, Expr value) {
        List<Expr> copies = flow.copies(value, Reach.ROUTINE);
        return isSignTested(flow, copies)
                ? Optional.empty()
                : copies.stream()
                        .filter(copy -> isIndex(copy)
                                || isLength(copy)
                                || isPrintedAsDigits(copy)
                                || (copy.parent() instanceof Expr.Binary shift
                                        && shift.is(Operator.SHIFT_RIGHT_UNSIGNED)
                                        && flow.constant(shift.right()).isPresent())
                                || Names.hasAny(Names.givenTo(copy), QUANTITIES))
                        .findFirst();
    }

    /** An index of an array, a list or a string. */
    static boolean isIndex(Expr value) {
        if (value.parent() instanceof Expr.Call call
                && call.target() != null
                && !call.arguments().isEmpty()
                && call.argument(0).is(value)) {
            Type target = call.target().type();
            return call.name().equals("charAt")
                    || target.name().matches("java\\.util\\.(BitSet|concurrent\\.atomic\\.Atomic\\w+Array)")
                    || (call.name().matches("get|set|remove")
                            && value.routine().unit().isSubtype(target, "java.util.List"));
        }
        return value.parent() instanceof Expr.ArrayAccess access
                && access.index().is(value);
    }

    private static boolean isLength(Expr value) {
        return value.parent() instanceof Expr.NewArray array && !array.lengths().isEmpty();
    }

    static boolean isPrintedAsDigits(Expr value) {
        return value.parent() instanceof Expr.Call call
                && JdkMethods.isArithmetic(call)
                && call.name().matches("to(Hex|Binary|Octal)String");
    }

    /** Whether one of a value's copies is asked for its sign, or loses it. */
    static boolean isSignTested(Flow flow, List<Expr> copies) {
        return copies.stream().anyMatch(copy -> isSignTest(flow, copy));
    }

    private static boolean isSignTest(Flow flow, Expr value) {
        if (value.parent() instanceof Expr.Binary test && test.operator().isComparison()) {
            long bound = flow.constant(test.other(value)).orElse(1);
            return !test.operator().isEquality() && (bound == 0 || bound == -1);
        }
        return value.parent() instanceof Expr.Call call
                && JdkMethods.isArithmetic(call)
                && call.name().matches("abs|max|floorMod");
    }
}

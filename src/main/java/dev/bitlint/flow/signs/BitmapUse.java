package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A call that takes a value as a bitmap.
 *
 * @param look what tests or scans the bits: the call itself, or an expression in the callee
 */
public record BitmapUse(Kind kind, Expr.Call call, Expr argument, Expr look) {
    public enum Kind {
        /** Every bit counts. */
        ALL_BITS,
        /** One bit counts, whose position is given. */
        CHOSEN_BIT,
        /** Only the lowest set bit counts, so sign bits change nothing. */
        LOWEST_BIT,
        /** Only the highest set bit counts, and that is as often asked of a size. */
        HIGHEST_BIT
    }

    public static Optional<BitmapUse> of(Flow flow, Expr value) {
        for (Expr copy : flow.copies(value, Reach.ROUTINE)) {
            Node parent = copy.parent() instanceof Expr.NewArray array ? array.parent() : copy.parent();
            if (parent instanceof Expr.Call call
                    && copy.type().bits() >= value.type().bits()) {
                Optional<BitmapUse> use = kindOf(call)
                        .map(kind -> new BitmapUse(kind, call, copy, call))
                        .or(() -> inCallee(flow, call, copy));
                if (use.isPresent()) {
                    return use;
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Kind> kindOf(Expr.Call call) {
        if (call.method().owner().is("java.util.BitSet") && call.name().equals("valueOf")) {
            return Optional.of(Kind.ALL_BITS);
        }
        return Optional.ofNullable(
                !JdkMethods.isArithmetic(call)
                        ? null
                        : switch (call.name()) {
                            case "bitCount" -> Kind.ALL_BITS;
                            case "numberOfTrailingZeros", "lowestOneBit" -> Kind.LOWEST_BIT;
                            case "numberOfLeadingZeros", "highestOneBit" -> Kind.HIGHEST_BIT;
                            default -> null;
                        });
    }

    private static Optional<BitmapUse> inCallee(Flow flow, Expr.Call call, Expr argument) {
        if (JdkMethods.isOfJdk(call)) {
            return Optional.empty();
        }
        Local parameter = References.parameterFor(call, argument).orElse(null);
        if (parameter == null || parameter.type().bits() < Integer.SIZE) {
            return Optional.empty();
        }
        List<BitmapUse> uses = new ArrayList<>();
        parameter.accesses().stream()
                .flatMap(read -> flow.copies(read, Reach.ROUTINE).stream())
                .filter(copy -> copy.type().bits() >= parameter.type().bits())
                .forEach(copy -> look(flow, copy)
                        .ifPresent(kind -> uses.add(
                                new BitmapUse(kind, call, argument, (Expr) Objects.requireNonNull(copy.parent())))));
        return uses.stream().min(Comparator.comparing(BitmapUse::kind));
    }

    /** How the operation on a value looks at its bits, if it does so one at a time. */
    private static Optional<Kind> look(Flow flow, Expr value) {
        if (value.parent() instanceof Expr.Call call) {
            return kindOf(call);
        }
        if (!(value.parent() instanceof Expr.Binary operation)) {
            return Optional.empty();
        }
        Expr other = operation.other(value);
        if (operation.is(Operator.AND)) {
            boolean clearsLowest = flow.localDefinition(other) instanceof Expr.Binary less
                    && less.is(Operator.SUBTRACT)
                    && flow.same(less.left(), value)
                    && operation.parent() instanceof Expr.Assign;
            boolean testsOne = isTested(operation)
                    && flow.localValue(other).isPowerOfTwo()
                    && flow.constant(other).isEmpty();
            return Optional.ofNullable(clearsLowest ? Kind.ALL_BITS : testsOne ? Kind.CHOSEN_BIT : null);
        }
        if (!operation.operator().isRightShift() || !operation.left().is(value)) {
            return Optional.empty();
        }
        if (flow.constant(other).isEmpty()) {
            return Optional.of(Kind.CHOSEN_BIT)
                    .filter(kind ->
                            operation.parent() instanceof Expr.Binary mask && isLowestBitOf(flow, mask, operation));
        }
        boolean steps = flow.constant(other).getAsLong() == 1
                && operation.parent() instanceof Expr.Assign
                && value.routine().body().all(Expr.Binary.class).stream()
                        .anyMatch(mask -> isLowestBitOf(flow, mask, value));
        return steps ? Optional.of(Kind.ALL_BITS) : Optional.empty();
    }

    private static boolean isTested(Expr.Binary masked) {
        return masked.parent() instanceof Expr.Binary test && test.operator().isComparison();
    }

    private static boolean isLowestBitOf(Flow flow, Expr.Binary mask, Expr value) {
        return mask.is(Operator.AND)
                && mask.children().stream()
                        .anyMatch(side -> flow.same(side, value) && flow.isConstant(mask.other(side), 1));
    }

    /** Whether a count is only asked for being zero, or for its parity, which eights of extra ones do not change. */
    public boolean ignoresExtraOnes(Flow flow) {
        if (call.parent() instanceof Expr.Binary test && test.operator().isComparison()) {
            long bound = flow.constant(test.other(call)).orElse(-1);
            return bound == 0 || (bound == 1 && (test.is(Operator.LESS) || test.is(Operator.GREATER_OR_EQUAL)));
        }
        return call.name().equals("bitCount") && !flow.usesBits(call, -Byte.SIZE);
    }

    /** Whether this call only ever chooses one of the lowest {@code size} bits. */
    public boolean staysBelow(Flow flow, int size) {
        if (kind != Kind.CHOSEN_BIT || !(look instanceof Expr.Binary operation)) {
            return false;
        }
        return operation.children().stream()
                .map(side -> operation.is(Operator.AND) ? flow.localDefinition(side) : operation)
                .anyMatch(shift -> shift instanceof Expr.Binary choice
                        && choice.operator().isShift()
                        && flow.valuesWhenCalledBy(call, choice.right()).stream()
                                .allMatch(position -> position.max() < size));
    }
}

package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Trait;
import dev.bitlint.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * Two shifts of one word that together move every bit round.
 *
 * @param distance that of the shift which names the amount, the other being what is left of the width
 * @param exact whether it equals the JDK's rotation for every input
 */
public record Rotation(Expr.Binary join, Expr word, Expr distance, boolean isLeft, boolean exact) {
    public static Optional<Rotation> of(Flow flow, Expr.Binary join) {
        if (!(join.is(Operator.OR) || join.is(Operator.XOR) || join.is(Operator.ADD))
                || !join.type().isIntegral()) {
            return Optional.empty();
        }
        if (!(join.left() instanceof Expr.Binary first && join.right() instanceof Expr.Binary second)) {
            return Optional.empty();
        }
        Expr.Binary left = first.is(Operator.SHIFT_LEFT) ? first : second;
        Expr.Binary right = first.is(Operator.SHIFT_LEFT) ? second : first;
        if (!left.is(Operator.SHIFT_LEFT)
                || !right.is(Operator.SHIFT_RIGHT_UNSIGNED)
                || left.left().written().type().bits() != join.type().width()
                || !isPlain(join)
                || !squeezed(left.left()).equals(squeezed(right.left()))) {
            return Optional.empty();
        }
        // A constant may be needed as one, as in a case label, and a call is none.
        return distances(flow, left.right(), right.right(), join.type().width())
                .filter(any -> !flow.localValue(join).isConstant())
                .map(mayBeZero -> {
                    boolean isLeft = isSimpler(flow, left, right);
                    Expr distance = (isLeft ? left : right).right();
                    // By nothing at all, both shifts give the whole word, which only | can join with itself.
                    boolean exact = join.is(Operator.OR)
                            || !mayBeZero
                            || isWithin(flow.value(distance), join.type().width());
                    return new Rotation(join, left.left(), distance, isLeft, exact);
                });
    }

    private static boolean isWithin(Value distance, int width) {
        return distance.min() > 0 && distance.max() < width;
    }

    private static String squeezed(Expr expression) {
        return expression.text().replaceAll("\\s", "");
    }

    private static boolean isPlain(Expr expression) {
        return expression.subtree().stream()
                .noneMatch(node -> node instanceof Expr.Assign
                        || (node instanceof Expr.Call call && !JdkMethods.isPure(call))
                        || (node instanceof Expr.FieldAccess access
                                && access.field().has(Trait.VOLATILE)));
    }

    private static boolean isSimpler(Flow flow, Expr.Binary left, Expr.Binary right) {
        int difference = left.right().size() - right.right().size();
        if (difference != 0) {
            return difference < 0;
        }
        return flow.constant(left.right()).orElse(0) >= 0
                && (flow.constant(right.right()).orElse(0) < 0
                        || left.site().start() < right.site().start());
    }

    /** Present if the distances always add up to a multiple of the width; true if both may then be zero. */
    private static Optional<Boolean> distances(Flow flow, Expr left, Expr right, int width) {
        OptionalLong up = flow.constant(left);
        OptionalLong down = flow.constant(right);
        if (up.isPresent() && down.isPresent()) {
            return (up.getAsLong() + down.getAsLong()) % width == 0 && up.getAsLong() % width != 0
                    ? Optional.of(false)
                    : Optional.empty();
        }
        return isComplement(flow, left, right, width) || isComplement(flow, right, left, width)
                ? Optional.of(true)
                : Optional.empty();
    }

    /** Runs {@code rest} for each value of the low bits of {@code amount}, which are all that a shift looks at. */
    private static boolean isComplement(Flow flow, Expr amount, Expr rest, int width) {
        Expr variable = amount instanceof Expr.Binary masked
                        && masked.is(Operator.AND)
                        && flow.isConstant(masked.right(), width - 1)
                ? masked.left()
                : amount;
        Expr definition = rest instanceof Expr.LocalAccess && isFixed(variable) ? flow.localDefinition(rest) : rest;
        List<Expr> mentions = definition.all(Expr.class).stream()
                .filter(part -> squeezed(part).equals(squeezed(variable)))
                .toList();
        return !mentions.isEmpty()
                && variable.type().isIntegral()
                && IntStream.range(0, width).allMatch(low -> {
                    Value amounts = Value.unknown(variable.type().width())
                            .withBits(~low & (width - 1), low)
                            .orElseThrow();
                    Map<Site, Datum> given = new HashMap<>();
                    mentions.forEach(mention -> given.put(mention.site(), Datum.of(amounts)));
                    Value value = flow.run(definition, Map.of(), given)
                            .result()
                            .orElse(Datum.unknown())
                            .as(definition.type());
                    return (value.ones() & (width - 1)) == (-low & (width - 1))
                            && ((value.ones() | value.zeros()) & (width - 1)) == width - 1;
                });
    }

    private static boolean isFixed(Expr variable) {
        return variable instanceof Expr.LocalAccess access && access.local().isNeverAssigned();
    }
}

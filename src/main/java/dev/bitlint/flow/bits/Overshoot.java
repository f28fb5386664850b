package dev.bitlint.flow.bits;

import dev.bitlint.flow.Flow;
import dev.bitlint.flow.Reach;
import dev.bitlint.flow.eval.Library;
import dev.bitlint.flow.tree.Assignments;
import dev.bitlint.flow.tree.Expr;
import dev.bitlint.flow.tree.Local;
import dev.bitlint.flow.tree.Mentions;
import dev.bitlint.flow.tree.Node;
import dev.bitlint.flow.tree.Operator;
import dev.bitlint.flow.tree.Routine;
import dev.bitlint.flow.tree.Stmt;
import dev.bitlint.flow.tree.Trait;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Evidence that a shift's distance reaches the width of what is shifted.
 *
 * @param distance a value that it takes
 * @param cause the loop, guard, call or definition that gives it that value
 * @param isCertain whether a run gets there, rather than merely being allowed to
 */
public record Overshoot(long distance, Node cause, boolean isCertain) {
    /** For a distance that is not a compile-time constant. */
    public static Optional<Overshoot> of(Flow flow, Expr.Binary shift) {
        int width = shift.type().width();
        return flow.localValue(shift.right()).max() < width
                ? Optional.empty()
                : inLoop(flow, shift, width)
                        .or(() -> allowed(flow, shift, width))
                        .or(() -> passed(flow, shift))
                        .or(() -> stored(flow, shift));
    }

    /** As {@link #of}, for a result of which only the low {@code size} bits are kept. */
    public static Optional<Overshoot> past(int size, Flow flow, Expr.Binary shift) {
        return flow.localValue(shift.right()).max() < size
                ? Optional.empty()
                : inLoop(flow, shift, size)
                        .or(() -> allowed(flow, shift, size).filter(found -> isOrdinal(found.cause())));
    }

    private static boolean isOrdinal(Node node) {
        return node instanceof Expr.Call call && call.name().equals("ordinal");
    }

    /** A loop that counts to a known bound. One that only runs past the width fills a second word on purpose. */
    private static Optional<Overshoot> inLoop(Flow flow, Expr.Binary shift, int width) {
        Optional<Expr> test = countingTest(flow, shift);
        if (test.isEmpty()) {
            return Optional.empty();
        }
        List<Value> rounds = flow.valuesByRound(shift.right());
        if (rounds.stream().noneMatch(round -> round.min() < width)) {
            return Optional.empty();
        }
        return firstPast(rounds, width).map(distance -> new Overshoot(distance, test.get(), true));
    }

    private static Optional<Expr> countingTest(Flow flow, Node inside) {
        for (Node above = inside.parent(); above != null; above = above.parent()) {
            if (above instanceof Stmt.Loop loop
                    && loop.condition() instanceof Expr.Binary test
                    && test.operator().isComparison()
                    && (counts(flow, loop, test.left(), test.right())
                            || counts(flow, loop, test.right(), test.left()))) {
                return Optional.of(test);
            }
        }
        return Optional.empty();
    }

    private static boolean counts(Flow flow, Stmt.Loop loop, Expr counter, Expr bound) {
        return counter.all(Expr.LocalAccess.class).stream()
                        .flatMap(access -> access.local().assignments().stream())
                        .anyMatch(step -> loop.contains(step)
                                && step.value().uncast() instanceof Expr.Binary sum
                                && sum.operator().precedence() == Operator.ADD.precedence()
                                && flow.constant(sum.right()).isPresent())
                && bound.type().isIntegral()
                && flow.value(bound).isConstant();
    }

    private static Optional<Long> firstPast(List<Value> values, int width) {
        return values.stream()
                .filter(value -> value.isConstant() && value.min() >= width)
                .map(Value::constant)
                .findFirst();
    }

    /** A guard, a mask or an enum that sets the largest distance at the width, or for an int at that of a long. */
    private static Optional<Overshoot> allowed(Flow flow, Expr.Binary shift, int width) {
        Expr distance = flow.localDefinition(shift.right());
        Optional<Node> limit = limitOf(flow, distance);
        if (limit.isEmpty()) {
            return Optional.empty();
        }
        Value value = flow.value(shift.right());
        boolean isEnum = isOrdinal(limit.get());
        boolean reaches =
                value.max() == width || (value.max() > width && value.max() <= (isEnum ? Short.MAX_VALUE : Long.SIZE));
        return reaches && value.min() < width
                ? Optional.of(new Overshoot(value.contains(width) ? width : value.max(), limit.get(), false))
                : Optional.empty();
    }

    private static Optional<Node> limitOf(Flow flow, Expr distance) {
        if (distance instanceof Expr.Binary cut && (cut.is(Operator.AND) || cut.is(Operator.REMAINDER))) {
            long size = flow.constant(cut.right()).orElse(0) + (cut.is(Operator.AND) ? 1 : 0);
            return size == Long.SIZE ? Optional.of(cut) : Optional.empty();
        } else if (distance instanceof Expr.Binary rest
                && rest.is(Operator.SUBTRACT)
                && flow.constant(rest.left()).isPresent()) {
            return zeroOf(flow, flow.localDefinition(rest.right()));
        } else if (distance instanceof Expr.Binary scaled
                && (scaled.is(Operator.MULTIPLY) || scaled.is(Operator.SHIFT_LEFT) || scaled.is(Operator.ADD))) {
            return flow.constant(scaled.right()).isPresent()
                    ? limitOf(flow, flow.localDefinition(scaled.left()))
                    : flow.constant(scaled.left()).isPresent()
                            ? limitOf(flow, flow.localDefinition(scaled.right()))
                            : Optional.empty();
        } else if (distance instanceof Expr.Cast cast) {
            return limitOf(flow, flow.localDefinition(cast.operand()));
        } else if (distance instanceof Expr.Call call) {
            return Set.of("ordinal", "min", "nextInt").contains(call.name()) && Library.isOfJdk(call)
                    ? Optional.of(call)
                    : Optional.empty();
        } else if (distance instanceof Expr.FieldAccess access && access.field().has(Trait.FINAL)) {
            List<Expr.Assign> writes = Assignments.of(access.field());
            return writes.size() == 1 && writes.get(0).value().uncast() instanceof Expr.LocalAccess parameter
                    ? limitOf(flow, parameter)
                    : Optional.empty();
        } else if (distance instanceof Expr.LocalAccess access
                && access.local().assignments().isEmpty()) {
            return access.local().accesses().stream()
                    .filter(earlier -> earlier.site().index() < access.site().index())
                    .map(Uses::of)
                    .filter(use -> isUpperGuard(flow, use, access.routine()))
                    .findFirst()
                    .map(Node.class::cast);
        }
        return Optional.empty();
    }

    /** For the {@code n} of {@code 32 - n}: the place in a word that it is, or a guard that it is checked by. */
    private static Optional<Node> zeroOf(Flow flow, Expr taken) {
        if (taken instanceof Expr.Binary cut && (cut.is(Operator.AND) || cut.is(Operator.REMAINDER))) {
            long size = flow.constant(cut.right()).orElse(0) + (cut.is(Operator.AND) ? 1 : 0);
            return size == Integer.SIZE || size == Long.SIZE ? Optional.of(cut) : Optional.empty();
        }
        return taken instanceof Expr.Binary ? Optional.empty() : limitOf(flow, taken);
    }

    private static boolean isUpperGuard(Flow flow, @Nullable Node use, Routine routine) {
        if (use instanceof Expr.Call call) {
            return call.parent() instanceof Stmt.Evaluate && !routine.has(Trait.PRIVATE) && !Library.isOfJdk(call);
        }
        return use instanceof Expr.Binary test
                && test.operator().isComparison()
                && !test.operator().isEquality()
                && Comparison.of(flow, test)
                        .map(bound -> bound.constant() >= Integer.BYTES)
                        .orElse(true);
    }

    /** A call in the same file that passes constants. */
    private static Optional<Overshoot> passed(Flow flow, Expr.Binary shift) {
        Routine routine = shift.routine();
        List<Local> parameters = flow.localDefinition(shift.right()).all(Expr.LocalAccess.class).stream()
                .map(Expr.LocalAccess::local)
                .filter(routine::isParameter)
                .toList();
        if (parameters.isEmpty()) {
            return Optional.empty();
        }
        for (Expr.Call call : Mentions.callsOf(routine)) {
            boolean isKnown = parameters.stream()
                    .allMatch(parameter -> Mentions.argumentFor(parameter, call)
                            .filter(argument -> isDeliberate(flow, argument))
                            .isPresent());
            Optional<Long> distance = isKnown && flow.isReachable(call)
                    ? flow.valuesWhenCalledBy(call, shift.right()).stream()
                            .filter(value -> value.isConstant()
                                    ? value.max() >= shift.type().width() && value.max() <= Long.SIZE
                                    : value.max() == shift.type().width()
                                            && shift.right().written() instanceof Expr.LocalAccess)
                            .map(Value::max)
                            .findFirst()
                    : Optional.empty();
            if (distance.isPresent()) {
                return Optional.of(new Overshoot(distance.get(), call, false));
            }
        }
        return Optional.empty();
    }

    /** A constant, or the counter of a loop to a known bound. */
    private static boolean isDeliberate(Flow flow, Expr argument) {
        return Comparison.localConstant(flow, argument).isPresent()
                || countingTest(flow, argument)
                        .filter(test -> test.all(Expr.LocalAccess.class).stream()
                                .anyMatch(counter -> flow.same(counter, argument)))
                        .isPresent();
    }

    /** A variable that always holds a distance too large, or a mask's width that is the full one on some path. */
    private static Optional<Overshoot> stored(Flow flow, Expr.Binary shift) {
        int width = shift.type().width();
        Expr distance = shift.right().written();
        Value layout = Layout.of(flow, distance, Reach.ROUTINE);
        if (layout.isConstant()) {
            return layout.min() >= width
                    ? Optional.of(new Overshoot(layout.min(), flow.localDefinition(distance), true))
                    : Optional.empty();
        }
        if (!isLowMask(flow, shift)) {
            return Optional.empty();
        }
        return flow.sources(distance).stream()
                .filter(source -> flow.constant(source).orElse(0) == width)
                .filter(source -> flow.value(distance).max() == width
                        && flow.value(distance).min() > 0)
                .findFirst()
                .map(source -> new Overshoot(width, source, false));
    }

    /** Whether it is the shift in {@code (1 << n) - 1} or in {@code ~(-1 << n)}. */
    private static boolean isLowMask(Flow flow, Expr.Binary shift) {
        long shifted =
                shift.is(Operator.SHIFT_LEFT) ? flow.constant(shift.left()).orElse(0) : 0;
        Node use = Uses.of(shift);
        return shifted == 1
                ? use instanceof Expr.Binary less
                        && less.is(Operator.SUBTRACT)
                        && flow.constant(less.right()).orElse(0) == 1
                : shifted == -1 && use instanceof Expr.Unary not && not.kind() == Expr.Unary.Kind.COMPLEMENT;
    }
}

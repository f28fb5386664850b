package dev.bitlint.flow.bits;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Reach;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.Folding;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Uses;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Evidence that a shift's distance reaches the width of what is shifted.
 *
 * @param distance a value that it takes
 * @param cause the loop, guard, call or definition that gives it that value
 * @param isCertain whether a run gets there, rather than merely being allowed to
 */
public record ExcessDistance(long distance, Node cause, boolean isCertain) {
    /** For a distance that is not a compile-time constant. */
    public static Optional<ExcessDistance> of(Flow flow, Expr.Binary shift) {
        int width = shift.type().width();
        return flow.localValue(shift.right()).max() < width
                ? Optional.empty()
                : inLoop(flow, shift, width)
                        .or(() -> allowed(flow, shift, width))
                        .or(() -> passed(flow, shift))
                        .or(() -> stored(flow, shift));
    }

    /** As {@link #of}, for a result of which only the low {@code size} bits are kept. */
    public static Optional<ExcessDistance> past(Flow flow, Expr.Binary shift, int size) {
        return flow.localValue(shift.right()).max() < size
                ? Optional.empty()
                : inLoop(flow, shift, size)
                        .or(() -> allowed(flow, shift, size).filter(found -> isOrdinal(found.cause())));
    }

    private static boolean isOrdinal(Node node) {
        return node instanceof Expr.Call call && call.name().equals("ordinal");
    }

    /** A loop that counts to a known bound. One that only runs past the width fills a second word on purpose. */
    private static Optional<ExcessDistance> inLoop(Flow flow, Expr.Binary shift, int width) {
        Optional<Expr.Binary> test = isSameEachRound(flow.localDefinition(shift.right()))
                ? Optional.empty()
                : StatedLimits.ofLoopAround(flow, shift);
        if (test.isEmpty()) {
            return Optional.empty();
        }
        List<Value> rounds = flow.valuesByRound(shift.right());
        if (rounds.stream().noneMatch(round -> round.min() < width)) {
            return Optional.empty();
        }
        boolean isCertain = test.get().parent() instanceof Stmt.Loop
                && (flow.constant(test.get().left()).isPresent()
                        || flow.constant(test.get().right()).isPresent());
        return rounds.stream()
                .filter(round -> round.isConstant() && round.min() >= width)
                .findFirst()
                .map(round -> new ExcessDistance(round.constant(), test.get(), isCertain));
    }

    private static boolean isSameEachRound(Expr distance) {
        return distance instanceof Expr.FieldAccess access
                ? access.target() == null && access.field().has(Trait.FINAL)
                : distance instanceof Expr.LocalAccess read
                        && read.isParameter()
                        && read.local().isNeverAssigned();
    }

    /** A guard, a mask or an enum that sets the largest distance at the width, or for an int at that of a long. */
    private static Optional<ExcessDistance> allowed(Flow flow, Expr.Binary shift, int width) {
        Optional<Expr> limit = StatedLimits.of(flow, shift.right());
        // With `x << 32 - n`, an n of 0 mostly comes with an x of 0. A mask has no such excuse.
        boolean takesNothing = Forms.subtractedFrom(flow, shift.right()).isPresent()
                && flow.constant(shift.left()).isEmpty();
        if (limit.isEmpty() || takesNothing) {
            return Optional.empty();
        }
        Value value = flow.value(shift.right());
        if (value.max() > Long.SIZE
                && value.contains(width)
                && StatedLimits.atEdgeOf(flow, limit.get(), shift.right()).orElse(0) == width) {
            return Optional.of(new ExcessDistance(width, limit.get(), false));
        }
        boolean isEnum = isOrdinal(limit.get());
        boolean reaches =
                value.max() == width || (value.max() > width && value.max() <= (isEnum ? Short.MAX_VALUE : Long.SIZE));
        return reaches && value.min() < width
                ? Optional.of(new ExcessDistance(value.contains(width) ? width : value.max(), limit.get(), false))
                : Optional.empty();
    }

    /** A call in the same file that passes constants. */
    private static Optional<ExcessDistance> passed(Flow flow, Expr.Binary shift) {
        Routine routine = shift.routine();
        int width = shift.type().width();
        List<Local> parameters = flow.localDefinition(shift.right()).all(Expr.LocalAccess.class).stream()
                .map(Expr.LocalAccess::local)
                .filter(routine::isParameter)
                .toList();
        if (parameters.isEmpty()) {
            return Optional.empty();
        }
        for (Expr.Call call : References.callsOf(routine)) {
            boolean isKnown = parameters.stream()
                    .allMatch(parameter -> References.argumentFor(parameter, call)
                            .filter(argument -> isDeliberate(flow, argument))
                            .isPresent());
            if (isKnown && !staysBelow(flow, width, call, shift.right())) {
                for (Value value : flow.valuesWhenCalledBy(call, shift.right())) {
                    boolean isExact = value.isConstant()
                            || (value.max() == width && shift.right().written() instanceof Expr.LocalAccess);
                    if (isExact && value.max() >= width && value.max() <= Long.SIZE && flow.isReachable(call)) {
                        return Optional.of(new ExcessDistance(value.max(), call, false));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Whether a call's constants alone show that, which spares running the routine for it. */
    private static boolean staysBelow(Flow flow, int width, Expr.Call call, Expr distance) {
        Function<Expr, Datum> passed = part -> part instanceof Expr.LocalAccess access
                        && access.isParameter()
                        && access.local().isNeverAssigned()
                ? References.argumentFor(access.local(), call).map(Folding::of).orElse(Datum.unknown())
                : Datum.unknown();
        return Folding.of(flow.localDefinition(distance), passed)
                        .as(distance.type())
                        .max()
                < width;
    }

    /** A constant, or the counter of a loop to a known bound. */
    private static boolean isDeliberate(Flow flow, Expr argument) {
        return Comparison.localConstant(flow, argument).isPresent()
                || StatedLimits.ofLoopAround(flow, argument)
                        .filter(test -> test.all(Expr.LocalAccess.class).stream()
                                .anyMatch(counter -> flow.same(counter, argument)))
                        .isPresent();
    }

    /** A variable that always holds a distance too large, or a mask's width that is the full one on some path. */
    private static Optional<ExcessDistance> stored(Flow flow, Expr.Binary shift) {
        int width = shift.type().width();
        Expr distance = shift.right().written();
        Value layout = BitLayout.of(flow, distance, Reach.ROUTINE);
        if (layout.isConstant()) {
            return layout.min() >= width
                    ? Optional.of(new ExcessDistance(layout.min(), flow.localDefinition(distance), true))
                    : Optional.empty();
        }
        if (!makesLowMask(flow, shift)) {
            return Optional.empty();
        }
        return flow.sources(distance).stream()
                .filter(source -> flow.isConstant(source, width))
                .filter(source -> flow.value(distance).max() == width
                        && flow.value(distance).min() > 0)
                .findFirst()
                .map(source -> new ExcessDistance(width, source, false));
    }

    /** Whether it is the shift in {@code (1 << n) - 1} or in {@code ~(-1 << n)}. */
    private static boolean makesLowMask(Flow flow, Expr.Binary shift) {
        long shifted =
                shift.is(Operator.SHIFT_LEFT) ? flow.constant(shift.left()).orElse(0) : 0;
        Node use = Uses.of(shift);
        return shifted == 1
                ? use instanceof Expr.Binary less && Forms.isMinusOne(flow, less)
                : shifted == -1 && use instanceof Expr.Unary not && not.is(Expr.Unary.Kind.COMPLEMENT);
    }
}

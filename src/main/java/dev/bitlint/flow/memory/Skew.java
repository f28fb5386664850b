package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How an offset lies against the multiples of a word's width.
 *
 * @param excess what its constant terms leave over
 * @param step a factor that is no multiple of the width, or 0 if there is none
 * @param unknowns how many of its terms are bases that could be anything
 * @param loop the loop that moves it by that step, if one does
 */
public record Skew(
        long excess, long step, int unknowns, @Nullable Stmt loop) {
    private static final Pattern ARRAY_BASE = Pattern.compile("(?i)array.*(base|offset)");

    public static Skew of(Flow flow, Expr offset, long added, int width) {
        return of(flow, new Offsets(flow, offset.routine()).of(offset).plus(added), width, true);
    }

    /** Against the width of a long. */
    public static Skew atStartOf(Flow flow, Move move) {
        return of(flow, move.start(), Long.BYTES, true);
    }

    private static Skew of(Flow flow, Linear form, int width, boolean looksFurther) {
        long excess = form.constant();
        long step = 0;
        int unknowns = 0;
        Stmt loop = null;
        for (Map.Entry<Quantity, Long> term : form.terms().entrySet()) {
            Quantity quantity = term.getKey();
            long factor = term.getValue();
            if (factor % width == 0 || isArrayBase(flow, quantity)) {
                continue;
            }
            Value value = Ranges.of(flow, quantity).multiply(Value.constant(Long.SIZE, factor));
            Value low = value.and(Value.constant(Long.SIZE, width - 1L));
            Expr part = looksFurther
                            && factor == 1
                            && quantity.is(Quantity.Kind.OTHER)
                            && !low.isConstant()
                            && quantity.node() instanceof Expr code
                    ? code
                    : null;
            Expr definition = part == null ? null : flow.definition(part);
            List<Long> passed = part == null ? List.of() : constantsPassedAs(flow, part);
            if (!passed.isEmpty()) {
                long known = excess;
                excess += passed.stream()
                        .filter(number -> (known + number) % width != 0)
                        .findFirst()
                        .orElse(passed.get(0));
            } else if (low.isConstant()) {
                excess += low.constant();
            } else if (definition instanceof Expr.Binary
                    && !definition.routine().equals(quantity.node().routine())) {
                Skew inner = of(flow, new Offsets(flow, definition.routine()).of(definition), width, false);
                excess += inner.excess;
                step = inner.step == 0 ? step : inner.step;
                unknowns += inner.unknowns;
            } else if (quantity.is(Quantity.Kind.ROUND) || (Math.abs(factor) > 1 && quantity.is(Quantity.Kind.OTHER))) {
                step = factor;
                loop = quantity.node() instanceof Stmt stepping ? stepping : null;
            } else {
                unknowns++;
            }
        }
        return new Skew(Math.floorMod(excess, width), step, unknowns, loop);
    }

    /** What the callers pass for a parameter, if they are all known and all pass constants. */
    public static List<Long> constantsPassedAs(Flow flow, Expr offset) {
        if (!(offset.written() instanceof Expr.LocalAccess access && access.isParameter())) {
            return List.of();
        }
        List<OptionalLong> passed =
                flow.sources(access).stream().map(flow::constant).toList();
        return passed.stream().allMatch(OptionalLong::isPresent)
                ? passed.stream().map(OptionalLong::getAsLong).toList()
                : List.of();
    }

    /** Where an array's elements begin, which is a multiple of a long's width. */
    private static boolean isArrayBase(Flow flow, Quantity quantity) {
        return quantity.node() instanceof Expr.FieldAccess access
                && access.field().has(Trait.STATIC)
                && (ARRAY_BASE.matcher(access.field().name()).find()
                        || ARRAY_BASE.matcher(flow.definition(access).text()).find());
    }

    /** Whether it is off for some input, given that its bases are aligned. */
    public boolean isOff() {
        return excess != 0 || step != 0;
    }
}

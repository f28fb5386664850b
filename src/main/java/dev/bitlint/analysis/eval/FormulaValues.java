package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** What tests and stores have shown about a few formulas. It never changes, so that states can share it. */
final class FormulaValues {
    private static final int MOST = 48;

    private final Formula formula;
    private final Datum datum;
    private final @Nullable FormulaValues rest;
    private final int size;

    // Summaries of this one and the rest, which spare most assignments and calls a walk of the list.
    private final long variableFlags;
    private final boolean readsHeap;
    private final boolean hasOrder;

    private FormulaValues(Formula formula, Datum datum, @Nullable FormulaValues rest) {
        this.formula = formula;
        this.datum = datum;
        this.rest = rest;
        this.size = rest == null ? 1 : rest.size + 1;
        this.variableFlags = formula.variableFlags() | (rest == null ? 0 : rest.variableFlags);
        this.readsHeap = formula.readsHeap() || (rest != null && rest.readsHeap);
        this.hasOrder = formula.is(Formula.Head.ORDER) || (rest != null && rest.hasOrder);
    }

    /** Here and below, null is the empty list. */
    static @Nullable Datum get(@Nullable FormulaValues known, @Nullable Formula wanted) {
        for (FormulaValues at = known; at != null; at = at.rest) {
            if (at.formula == wanted) {
                return at.datum;
            }
        }
        return null;
    }

    static FormulaValues with(@Nullable FormulaValues known, Formula formula, Datum datum) {
        FormulaValues others = get(known, formula) == null ? known : without(known, Formula::equals, formula);
        return new FormulaValues(
                formula, datum, others != null && others.size == MOST ? others.latest(MOST / 2) : others);
    }

    private @Nullable FormulaValues latest(int count) {
        return count == 0 ? null : new FormulaValues(formula, datum, rest == null ? null : rest.latest(count - 1));
    }

    static boolean hasOrder(@Nullable FormulaValues known) {
        return known != null && known.hasOrder;
    }

    /** The orders that are known between a formula and others. */
    static List<Formula> ordersOf(@Nullable FormulaValues known, Formula operand) {
        List<Formula> found = new ArrayList<>(0);
        for (FormulaValues at = known; at != null && at.hasOrder; at = at.rest) {
            if (at.formula.is(Formula.Head.ORDER) && at.formula.beside(operand) != null) {
                found.add(at.formula);
            }
        }
        return found;
    }

    static @Nullable FormulaValues withoutReadersOf(@Nullable FormulaValues known, Variable changed) {
        if (known == null || (known.variableFlags & Formula.flagOf(changed)) == 0) {
            return known;
        }
        FormulaValues rest = withoutReadersOf(known.rest, changed);
        return known.formula.reads(changed) ? rest : known.changed(known.datum, rest);
    }

    static @Nullable FormulaValues withoutExposed(@Nullable FormulaValues known, Formula.Exposure change) {
        return known == null || !known.readsHeap ? known : without(known, Formula::isExposedTo, change);
    }

    /** The cause is passed along because a lambda that captured it would be allocated at every assignment. */
    static <T> @Nullable FormulaValues without(
            @Nullable FormulaValues known, BiPredicate<Formula, T> isStale, T cause) {
        if (known == null) {
            return null;
        }
        FormulaValues rest = without(known.rest, isStale, cause);
        return isStale.test(known.formula, cause) ? rest : known.changed(known.datum, rest);
    }

    /** The formulas that both know. It is {@code mine} itself if that already allows for theirs. */
    static @Nullable FormulaValues merge(
            @Nullable FormulaValues mine, @Nullable FormulaValues theirs, boolean widening) {
        if (mine == null || mine == theirs) {
            return mine;
        }
        FormulaValues rest = merge(mine.rest, theirs, widening);
        Datum other = get(theirs, mine.formula);
        return other == null ? rest : mine.changed(mine.datum.merge(other, widening), rest);
    }

    private FormulaValues changed(Datum newDatum, @Nullable FormulaValues newRest) {
        return newRest == rest && (newDatum == datum || newDatum.equals(datum))
                ? this
                : new FormulaValues(formula, newDatum, newRest);
    }
}

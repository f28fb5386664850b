package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What holds at one point of a routine. A dead state is one that no run reaches. */
final class State {
    private static final int PAGE = 32;
    private static final int MOST_LOCALS_IN_CASES = 4 * PAGE;

    // Copies share their pages of locals until one writes, so that long methods cost no more a branch than short ones.
    private @Nullable Datum[][] pages;
    private @Nullable FormulaValues formulas;
    private boolean changedHeap;
    private boolean dead;

    private final boolean keepsCases;
    private @Nullable Cases cases;

    State(int localCount) {
        this(localCount, false);
    }

    /** Keeping {@link Cases} knows more, and makes every assignment dearer. */
    State(int localCount, boolean keepsCases) {
        this.keepsCases = keepsCases && localCount <= MOST_LOCALS_IN_CASES;
        pages = new Datum[(localCount + PAGE - 1) / PAGE][];
        Arrays.fill(pages, new Datum[Math.min(PAGE, localCount)]);
    }

    private State(State other, boolean dead) {
        keepsCases = other.keepsCases;
        pages = other.pages;
        formulas = other.formulas;
        cases = other.cases;
        changedHeap = other.changedHeap;
        this.dead = dead;
    }

    State copy() {
        return new State(this, dead);
    }

    State deadCopy() {
        return new State(this, true);
    }

    void become(State other) {
        pages = other.pages;
        formulas = other.formulas;
        cases = other.cases;
        changedHeap = other.changedHeap;
        dead = other.dead;
    }

    boolean keepsCases() {
        return keepsCases;
    }

    boolean isDead() {
        return dead;
    }

    void die() {
        dead = true;
    }

    Datum get(Local local) {
        Datum datum = pages[local.slot() / PAGE][local.slot() % PAGE];
        return datum == null ? Datum.unknown() : datum;
    }

    /** Says more about the value that a local already has. */
    void refine(Local local, Datum datum) {
        set(local.slot(), datum);
        if (cases != null && datum instanceof Datum.Int known) {
            narrowTo(cases.where(local.slot(), known.value()), cases.size());
        }
    }

    private void narrowTo(Cases left, int before) {
        cases = left.size() > 1 ? left : null;
        dead |= left.size() == 0;
        if (!dead && left.size() < before) {
            @Nullable Value[] known = left.joined();
            for (int slot = 0; slot < known.length; slot++) {
                Value value = known[slot];
                if (value != null) {
                    set(
                            slot,
                            pages[slot / PAGE][slot % PAGE] instanceof Datum.Int held
                                            && held.value().width() == value.width()
                                    ? new Datum.Int(held.value().meet(value).orElse(value), held.smear())
                                    : Datum.of(value));
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void set(int slot, Datum datum) {
        @Nullable Datum[] old = pages[slot / PAGE];
        if (old[slot % PAGE] == datum) {
            return;
        }
        @Nullable Datum[] page = copyOf(old);
        page[slot % PAGE] = datum;
        replace(slot / PAGE, page);
    }

    private void replace(int at, @Nullable Datum[] page) {
        @Nullable Datum[][] copy = new Datum[pages.length][];
        for (int each = 0; each < copy.length; each++) {
            copy[each] = each == at ? page : pages[each];
        }
        pages = copy;
    }

    void assign(Local local, Datum datum) {
        forget(local);
        set(local.slot(), datum);
        if (cases != null) {
            cases = cases.with(local.slot(), datum instanceof Datum.Int known ? known.value() : null);
        }
    }

    boolean knowsOrders() {
        return FormulaValues.hasOrder(formulas);
    }

    boolean knowsFormulas() {
        return formulas != null;
    }

    @Nullable
    Datum get(@Nullable Formula formula) {
        return FormulaValues.get(formulas, formula);
    }

    void refine(Formula formula, Datum datum) {
        formulas = FormulaValues.with(formulas, formula, datum);
    }

    List<Formula> ordersOf(Formula operand) {
        return FormulaValues.ordersOf(formulas, operand);
    }

    /** Starts a callee from what its caller knows, or from nothing. */
    void inheritFormulas(@Nullable State caller) {
        formulas = caller == null ? null : caller.formulas;
    }

    /** Goes on from what is known as a callee that inherited the formulas returns. */
    void resumeFormulas(State exit, Routine callee) {
        formulas = FormulaValues.without(exit.formulas, Formula::readsLocalsOf, callee);
        changedHeap |= exit.changedHeap;
    }

    /** Whether a field or an element may have changed since the routine began. */
    boolean changedHeap() {
        return changedHeap;
    }

    void forget(Variable changed) {
        changedHeap |= changed instanceof Field;
        formulas = FormulaValues.withoutReadersOf(formulas, changed);
    }

    void forgetHeap() {
        changedHeap = true;
        formulas = FormulaValues.withoutExposed(formulas, Formula.Exposure.CALLS);
    }

    void forgetElements() {
        changedHeap = true;
        formulas = FormulaValues.withoutExposed(formulas, Formula.Exposure.ELEMENT_STORES);
    }

    /** Whether it allows for every run that another does. */
    boolean includes(State other) {
        State both = copy();
        return !both.merge(other, false);
    }

    void join(State other) {
        if (keepsCases && !dead && !other.dead) {
            boolean hadCases = cases != null || other.cases != null;
            Cases both = asCases().join(other.asCases());
            // Where there would be too many, the latest branch is the one that is kept apart.
            both = both == null && hadCases ? plainCase().join(other.plainCase()) : both;
            merge(other, false);
            cases = both;
        } else {
            merge(other, false);
        }
    }

    private Cases asCases() {
        return cases == null ? plainCase() : cases;
    }

    private Cases plainCase() {
        @Nullable Value[] locals = new Value[pages.length == 0 ? 0 : pages.length * pages[0].length];
        for (int slot = 0; slot < locals.length; slot++) {
            locals[slot] = pages[slot / PAGE][slot % PAGE] instanceof Datum.Int known ? known.value() : null;
        }
        return Cases.of(locals);
    }

    /** Takes in another state, with no cases kept apart, and says whether that changed this one. */
    boolean merge(State other, boolean widening) {
        if (other.dead) {
            return false;
        }
        if (dead) {
            become(other);
            return true;
        }
        boolean changed = (other.changedHeap && !changedHeap) || cases != null;
        cases = null;
        changedHeap |= other.changedHeap;
        for (int at = 0; at < pages.length; at++) {
            if (pages[at] != other.pages[at]) {
                @Nullable Datum[] merged = merge(pages[at], other.pages[at], widening);
                if (merged != pages[at]) {
                    changed = true;
                    replace(at, merged);
                }
            }
        }
        FormulaValues before = formulas;
        formulas = FormulaValues.merge(formulas, other.formulas, widening);
        return changed || formulas != before;
    }

    /** It is {@code mine} itself if that already allows for theirs. */
    @SuppressWarnings("ReferenceEquality")
    private static @Nullable Datum[] merge(@Nullable Datum[] mine, @Nullable Datum[] theirs, boolean widening) {
        @Nullable Datum[] merged = mine;
        for (int at = 0; at < mine.length; at++) {
            Datum a = mine[at];
            Datum b = theirs[at];
            // Java lets nobody read a local that one path left unassigned.
            Datum both = a == null || b == null ? null : a.merge(b, widening);
            if (both != a && !Objects.equals(both, a)) {
                merged = merged == mine ? copyOf(mine) : merged;
                merged[at] = both;
            }
        }
        return merged;
    }

    // Under the JVM's first compiler clone() is a slow native call.
    private static @Nullable Datum[] copyOf(@Nullable Datum[] page) {
        @Nullable Datum[] copy = new Datum[page.length];
        System.arraycopy(page, 0, copy, 0, copy.length);
        return copy;
    }
}

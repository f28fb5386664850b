package dev.bitlint.flow.eval;

import dev.bitlint.flow.tree.Local;
import dev.bitlint.flow.tree.Variable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What holds at one point of a routine. A dead state is one that no run reaches. */
final class State {
    private static final int MOST_TERMS = 48;
    private static final int PAGE = 32;

    // Copies share their pages of locals until one writes, so that long methods cost no more a branch than short ones.
    private @Nullable Datum[][] pages;
    private Map<Term, Datum> terms;
    private boolean dead;

    State(int localCount) {
        this(new Datum[(localCount + PAGE - 1) / PAGE][], Map.of(), false);
        Arrays.fill(pages, new Datum[Math.min(PAGE, localCount)]);
    }

    private State(@Nullable Datum[][] pages, Map<Term, Datum> terms, boolean dead) {
        this.pages = pages;
        this.terms = terms;
        this.dead = dead;
    }

    State copy() {
        return new State(pages.clone(), terms, dead);
    }

    State deadCopy() {
        return new State(pages.clone(), terms, true);
    }

    void become(State other) {
        pages = other.pages.clone();
        terms = other.terms;
        dead = other.dead;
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
    void refine(Local local, @Nullable Datum datum) {
        @Nullable Datum[] page = pages[local.slot() / PAGE].clone();
        page[local.slot() % PAGE] = datum;
        pages[local.slot() / PAGE] = page;
    }

    void assign(Local local, Datum datum) {
        forget(local);
        refine(local, datum);
    }

    boolean knowsTerms() {
        return !terms.isEmpty();
    }

    @Nullable
    Datum get(@Nullable Term term) {
        return term == null ? null : terms.get(term);
    }

    void refine(Term term, Datum datum) {
        if (terms.size() < MOST_TERMS || terms.containsKey(term)) {
            terms = new HashMap<>(terms);
            terms.put(term, datum);
        }
    }

    void forget(Variable changed) {
        forgetTerms(term -> term.variables().contains(changed));
    }

    void forgetHeap() {
        forgetTerms(Term::readsHeap);
    }

    void forgetElements() {
        forgetTerms(term -> term.exposure() == Term.Exposure.ELEMENT_STORES);
    }

    private void forgetTerms(Predicate<Term> stale) {
        for (Term term : terms.keySet()) {
            if (stale.test(term)) {
                terms = new HashMap<>(terms);
                terms.keySet().removeIf(stale);
                return;
            }
        }
    }

    void join(State other) {
        merge(other, false);
    }

    /** Takes in another state, and says whether that changed this one. */
    boolean merge(State other, boolean widening) {
        if (other.dead) {
            return false;
        }
        if (dead) {
            become(other);
            return true;
        }
        boolean changed = false;
        for (int at = 0; at < pages.length; at++) {
            if (pages[at] != other.pages[at]) {
                @Nullable Datum[] merged = merge(pages[at], other.pages[at], widening);
                changed |= !Arrays.equals(merged, pages[at]);
                pages[at] = merged;
            }
        }
        return mergeTerms(other.terms, widening) || changed;
    }

    private static @Nullable Datum[] merge(@Nullable Datum[] mine, @Nullable Datum[] theirs, boolean widening) {
        @Nullable Datum[] merged = new Datum[mine.length];
        for (int at = 0; at < merged.length; at++) {
            Datum a = mine[at];
            Datum b = theirs[at];
            // Java lets nobody read a local that one path left unassigned.
            merged[at] = a == null || b == null ? null : a.merge(b, widening);
        }
        return merged;
    }

    private boolean mergeTerms(Map<Term, Datum> theirs, boolean widening) {
        if (terms.isEmpty() || terms.equals(theirs)) {
            return false;
        }
        Map<Term, Datum> merged = new HashMap<>();
        terms.forEach((term, mine) -> {
            Datum other = theirs.get(term);
            if (other != null) {
                merged.put(term, mine.merge(other, widening));
            }
        });
        boolean changed = !merged.equals(terms);
        terms = merged;
        return changed;
    }
}

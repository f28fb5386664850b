package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Local;
import dev.bitlint.ir.Variable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What holds at one point of a routine. A dead state is one that no run reaches. */
final class State {
    private static final int PAGE = 32;

    // Copies share their pages of locals until one writes, so that long methods cost no more a branch than short ones.
    private @Nullable Datum[][] pages;
    private @Nullable TermValues terms;
    private boolean dead;

    State(int localCount) {
        this(new Datum[(localCount + PAGE - 1) / PAGE][], null, false);
        Arrays.fill(pages, new Datum[Math.min(PAGE, localCount)]);
    }

    private State(@Nullable Datum[][] pages, @Nullable TermValues terms, boolean dead) {
        this.pages = pages;
        this.terms = terms;
        this.dead = dead;
    }

    State copy() {
        return new State(pages, terms, dead);
    }

    State deadCopy() {
        return new State(pages, terms, true);
    }

    void become(State other) {
        pages = other.pages;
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
        @Nullable Datum[] old = pages[local.slot() / PAGE];
        @Nullable Datum[] page = new Datum[old.length];
        System.arraycopy(old, 0, page, 0, page.length);
        page[local.slot() % PAGE] = datum;
        replace(local.slot() / PAGE, page);
    }

    // Until the JVM's second compiler has run, which a scan does not wait for, clone() is a slow native call.
    private void replace(int at, @Nullable Datum[] page) {
        @Nullable Datum[][] copy = new Datum[pages.length][];
        for (int each = 0; each < copy.length; each++) {
            copy[each] = each == at ? page : pages[each];
        }
        pages = copy;
    }

    void assign(Local local, Datum datum) {
        forget(local);
        refine(local, datum);
    }

    boolean knowsTerms() {
        return terms != null;
    }

    @Nullable
    Datum get(@Nullable Term term) {
        return TermValues.get(terms, term);
    }

    void refine(Term term, Datum datum) {
        terms = TermValues.with(terms, term, datum);
    }

    void forget(Variable changed) {
        terms = TermValues.without(terms, Term::reads, changed);
    }

    void forgetHeap() {
        terms = TermValues.without(terms, Term::isExposedTo, Term.Exposure.CALLS);
    }

    void forgetElements() {
        terms = TermValues.without(terms, Term::isExposedTo, Term.Exposure.ELEMENT_STORES);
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
                if (!Arrays.equals(merged, pages[at])) {
                    changed = true;
                    replace(at, merged);
                }
            }
        }
        TermValues before = terms;
        terms = TermValues.merge(terms, other.terms, widening);
        return changed || terms != before;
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
}

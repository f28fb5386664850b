package dev.bitlint.analysis.eval;

import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** What tests and stores have shown about a few terms. It never changes, so that states can share it. */
final class TermValues {
    private static final int MOST = 48;

    private final Term term;
    private final Datum datum;
    private final @Nullable TermValues rest;
    private final int size;

    private TermValues(Term term, Datum datum, @Nullable TermValues rest) {
        this.term = term;
        this.datum = datum;
        this.rest = rest;
        this.size = rest == null ? 1 : rest.size + 1;
    }

    /** Here and below, null is the empty list. */
    static @Nullable Datum get(@Nullable TermValues known, @Nullable Term wanted) {
        for (TermValues at = known; at != null; at = at.rest) {
            if (at.term == wanted) {
                return at.datum;
            }
        }
        return null;
    }

    static TermValues with(@Nullable TermValues known, Term term, Datum datum) {
        TermValues others = without(known, Term::equals, term);
        return others != null && others.size == MOST ? others : new TermValues(term, datum, others);
    }

    /** The cause is passed along because a lambda that captured it would be allocated at every assignment. */
    static <T> @Nullable TermValues without(@Nullable TermValues known, BiPredicate<Term, T> isStale, T cause) {
        if (known == null) {
            return null;
        }
        TermValues rest = without(known.rest, isStale, cause);
        return isStale.test(known.term, cause) ? rest : known.changed(known.datum, rest);
    }

    /** The terms that both know. It is {@code mine} itself if that already allows for theirs. */
    static @Nullable TermValues merge(@Nullable TermValues mine, @Nullable TermValues theirs, boolean widening) {
        if (mine == null || mine == theirs) {
            return mine;
        }
        TermValues rest = merge(mine.rest, theirs, widening);
        Datum other = get(theirs, mine.term);
        return other == null ? rest : mine.changed(mine.datum.merge(other, widening), rest);
    }

    private TermValues changed(Datum newDatum, @Nullable TermValues newRest) {
        return newRest == rest && (newDatum == datum || newDatum.equals(datum))
                ? this
                : new TermValues(term, newDatum, newRest);
    }
}

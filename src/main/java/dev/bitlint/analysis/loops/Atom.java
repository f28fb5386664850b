package dev.bitlint.analysis.loops;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A value that a {@link Linear} does not take apart. Within one {@link Loops}, equal atoms are one object. */
public final class Atom {
    public enum Kind {
        /** How many rounds of a loop are complete. After the loop, that is how many it ran. */
        ROUND,
        /** Its one part, divided by {@link #divisor} and rounded down. */
        QUOTIENT,
        /** The length of the array that is its one part. */
        LENGTH,
        /** The smaller of its two parts. */
        MINIMUM,
        /** One version of a variable. The term mentions that variable, but may see a later version. */
        VARIABLE,
        /** Whatever else the term computes, from its parts. */
        RESULT
    }

    private final Kind kind;
    private final @Nullable Term term;
    private final List<Linear> parts;
    private final long divisor;
    private final @Nullable Node renewedAt;
    private final Map<Site, Boolean> changes = new HashMap<>();

    /** It gets a new value each time that {@code renewedAt} runs, and whenever a part does. */
    Atom(Kind kind, @Nullable Term term, List<Linear> parts, long divisor, @Nullable Node renewedAt) {
        this.kind = kind;
        this.term = term;
        this.parts = parts;
        this.divisor = divisor;
        this.renewedAt = renewedAt;
    }

    public Kind kind() {
        return kind;
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    /** The code in which it was first met, and for a length the array. Rounds and quotients have none. */
    public Optional<Term> term() {
        return Optional.ofNullable(term);
    }

    public List<Linear> parts() {
        return parts;
    }

    public Linear part() {
        return parts.get(0);
    }

    public long divisor() {
        return divisor;
    }

    /** The loop whose rounds it counts. */
    public Optional<Stmt> loop() {
        return kind == Kind.ROUND && renewedAt instanceof Stmt loop ? Optional.of(loop) : Optional.empty();
    }

    public boolean changesIn(Stmt loop) {
        Boolean known = changes.get(loop.site());
        if (known == null) {
            known = isRenewedIn(loop) || parts.stream().anyMatch(part -> part.changesIn(loop));
            changes.put(loop.site(), known);
        }
        return known;
    }

    private boolean isRenewedIn(Stmt loop) {
        Node place = renewedAt != null && term != null && !renewedAt.routine().equals(loop.routine())
                ? term.seenFrom(loop.routine()).orElse(null)
                : renewedAt;
        return place != null && (loop.is(place) || Nesting.repeats(loop, place));
    }

    @Override
    public String toString() {
        return switch (kind) {
            case ROUND -> "round";
            case QUOTIENT -> "(" + part() + ")/" + divisor;
            case LENGTH -> term + ".length";
            case MINIMUM, VARIABLE, RESULT -> String.valueOf(term);
        };
    }
}

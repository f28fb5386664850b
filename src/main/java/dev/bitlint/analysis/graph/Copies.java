package dev.bitlint.analysis.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one term's value comes from and goes to within one reach. Each answer is worked out once. */
final class Copies {
    private final Term term;
    private final Reach reach;
    private @Nullable Step origins;
    private @Nullable Step destinations;
    private Walks.@Nullable Trail trail;
    private @Nullable List<Term> all;
    private @Nullable List<Use> uses;

    Copies(Term term, Reach reach) {
        this.term = term;
        this.reach = reach;
    }

    Step origins() {
        if (origins == null) {
            origins = Origins.of(term, reach);
        }
        return origins;
    }

    Step destinations() {
        if (destinations == null) {
            destinations = Destinations.of(term, reach);
        }
        return destinations;
    }

    Walks.Trail trail() {
        if (trail == null) {
            trail = Walks.back(term, reach);
        }
        return trail;
    }

    List<Term> all() {
        if (all == null) {
            all = Walks.forward(List.of(term), reach);
        }
        return all;
    }

    List<Use> uses() {
        if (uses == null) {
            uses = Walks.usesOf(all(), reach);
        }
        return uses;
    }
}

package dev.bitlint.analysis.graph;

import dev.bitlint.ir.Expr;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What every run has passed on its way to a place, latest first: conditions with their outcomes, and calls that
 * returned. Places share the common part of their paths.
 *
 * @param step null for the start of the routine
 */
record Path(@Nullable Expr step, Outcome outcome, @Nullable Path earlier, int length) {
    enum Outcome {
        TRUE,
        FALSE,
        RETURNED
    }

    static Path start() {
        return new Path(null, Outcome.RETURNED, null, 0);
    }

    Path then(Expr next, Outcome nextOutcome) {
        return new Path(next, nextOutcome, this, length + 1);
    }

    /** The part that both share, which dominates the place where they meet. */
    @SuppressWarnings(
            "ReferenceEquality") // Shared parts are the same objects, and equals would walk them to the start.
    Path meet(Path other) {
        Path a = this;
        Path b = other;
        while (a != b) {
            if (a.length >= b.length) {
                a = Objects.requireNonNull(a.earlier);
            } else {
                b = Objects.requireNonNull(b.earlier);
            }
        }
        return a;
    }
}

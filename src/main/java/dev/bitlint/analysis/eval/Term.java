package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Field;
import dev.bitlint.ir.Variable;
import java.util.Set;

/** An expression that has the same value each time, until something it reads changes. Equal only to itself. */
final class Term {
    /** What, besides an assignment to one of its variables, may change a term. Each takes in those before it. */
    enum Exposure {
        NONE,
        CALLS,
        ELEMENT_STORES,
        ANY_STORE
    }

    private final Set<Variable> variables;
    private final Exposure exposure;

    Term(Set<Variable> variables, Exposure exposure) {
        this.variables = variables;
        this.exposure = exposure;
    }

    Set<Variable> variables() {
        return variables;
    }

    Exposure exposure() {
        return exposure;
    }

    boolean reads(Variable variable) {
        return variables.contains(variable) || (exposure == Exposure.ANY_STORE && variable instanceof Field);
    }

    boolean isExposedTo(Exposure change) {
        return exposure.compareTo(change) >= 0;
    }

    boolean readsHeap() {
        return isExposedTo(Exposure.CALLS);
    }
}

package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Variable;
import java.util.Optional;
import java.util.function.Predicate;

/** Solves for a variable whose values may depend on itself, as in {@code size *= 2} or a recursive call. */
final class Induction {
    private static final int MOST_ROUNDS = 8;

    /** The values that a variable is given. */
    interface Values {
        /** Offers each until one is refused, and says whether all that there are were taken. */
        boolean forEach(Predicate<Expr> goesOn);
    }

    private final Variable variable;
    private Optional<Datum> held;
    private boolean isConsulted;

    private Induction(Variable variable, Optional<Datum> start) {
        this.variable = variable;
        this.held = start;
    }

    /** Grows what the variable starts with until each of the values that it is given lies within that. */
    static Optional<Datum> solve(Variable variable, Optional<Datum> start, Values values, Surroundings surroundings) {
        return new Induction(variable, start).solve(values, surroundings);
    }

    private Optional<Datum> solve(Values values, Surroundings surroundings) {
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Optional<Datum> guess = held;
            boolean widening = round > 1;
            Surroundings assuming = surroundings.assuming(variable, () -> {
                isConsulted = true;
                return guess;
            });

            if (!values.forEach(value -> takeIn(assuming.datumOf(value), widening))) {
                break;
            } else if (!isConsulted || held.equals(guess)) {
                return held;
            }
        }
        return Optional.of(Datum.unknown());
    }

    /** Says whether anything is still known. */
    private boolean takeIn(Optional<Datum> value, boolean widening) {
        held = Datum.merge(held, value, widening);
        return held.isEmpty() || !held.get().isAnything(variable.type());
    }
}

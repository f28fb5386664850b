package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Variable;
import java.util.List;
import java.util.Optional;

/** Solves for a variable whose values may depend on itself, as in {@code size *= 2} or a recursive call. */
final class Induction {
    private static final int MOST_ROUNDS = 8;

    private Induction() {}

    /** Grows what the variable starts with until each of the values that it is given lies within that. */
    static Optional<Datum> solve(
            Variable variable, Optional<Datum> start, List<Expr> values, Surroundings surroundings) {
        Optional<Datum> held = start;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Optional<Datum> guess = held;
            boolean[] consulted = {false};
            Surroundings assuming = surroundings.assuming(variable, () -> {
                consulted[0] = true;
                return guess;
            });
            for (Expr value : values) {
                held = Datum.merge(held, assuming.datumOf(value), round > 1);
                if (held.filter(datum -> datum.isAnything(variable.type())).isPresent()) {
                    return held;
                }
            }
            if (!consulted[0] || held.equals(guess)) {
                return held;
            }
        }
        return Optional.of(Datum.unknown());
    }
}

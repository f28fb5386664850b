package dev.bitlint.analysis.function;

import dev.bitlint.ir.Expr;
import dev.bitlint.value.Value;
import java.util.OptionalLong;

/** Shows that a snippet gives one number for a whole class of inputs, halving the class where that is not plain. */
public final class Proof {
    private static final int MOST_RUNS = 5000;

    /** A loop that depends on more than the highest bit would have to be run on each input. */
    private static final int MOST_RUNS_OF_A_LOOP = 400;

    private final Snippet snippet;
    private final Value inputs;
    private int runsLeft;
    private boolean complete = true;
    private boolean refuses;

    Proof(Snippet snippet, Value inputs) {
        this.snippet = snippet;
        this.inputs = inputs;
        runsLeft = snippet.loops()
                        && !snippet.converts()
                        && snippet.all(Expr.ArrayAccess.class).isEmpty()
                ? MOST_RUNS_OF_A_LOOP
                : MOST_RUNS;
    }

    /** Whether the snippet gives this number for all that can arrive between two bounds of one sign. */
    public static boolean gives(Snippet snippet, long from, long to, long expected) {
        Proof proof = new Proof(snippet, snippet.domain().values());
        return proof.counterexample(from, to, expected).isEmpty() && proof.complete && !proof.refuses;
    }

    /** The least input within the bounds on which the snippet neither gives the number nor refuses, if one is found. */
    OptionalLong counterexample(long from, long to, long expected) {
        Value part = inputs.within(from, to).orElse(null);
        if (part == null) {
            return OptionalLong.empty();
        } else if (runsLeft-- <= 0) {
            complete = false;
            return OptionalLong.empty();
        }
        Answer answer = part.isConstant() ? snippet.at(part.constant()) : snippet.on(part);
        if (answer.is(expected) || answer == Answer.Other.REFUSED) {
            refuses |= answer == Answer.Other.REFUSED;
            return OptionalLong.empty();
        } else if (part.isConstant()) {
            boolean arrives = snippet.domain().admits(part.constant());
            complete &= !arrives;
            return arrives && answer.isDefinite() ? OptionalLong.of(part.constant()) : OptionalLong.empty();
        }
        // Split at the highest bit in which the ends differ, so that each half has one more bit known.
        long middle = answer.isDefinite() ? part.min() + 1 : part.max() & -Long.highestOneBit(part.min() ^ part.max());
        OptionalLong lower = counterexample(part.min(), middle - 1, expected);
        if (lower.isEmpty() && answer.isDefinite() && !snippet.domain().admits(middle)) {
            // They all go wrong alike behind a guard, which is not tried on each of them.
            complete = false;
            return lower;
        }
        return lower.isPresent() ? lower : counterexample(middle, part.max(), expected);
    }

    /** Whether every input so far gave its number or was refused. */
    boolean isComplete() {
        return complete;
    }

    boolean refuses() {
        return refuses;
    }
}

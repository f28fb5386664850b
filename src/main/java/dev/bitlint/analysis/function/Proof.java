package dev.bitlint.analysis.function;

import dev.bitlint.value.Value;
import java.util.OptionalLong;

/** Shows that a snippet gives one number for a whole class of inputs, halving the class where that is not plain. */
final class Proof {
    private static final int MOST_RUNS = 5000;

    private final Snippet snippet;
    private int runsLeft = MOST_RUNS;
    private boolean complete = true;
    private boolean refuses;

    Proof(Snippet snippet) {
        this.snippet = snippet;
    }

    /** The least input on which the snippet neither gives the number nor refuses, if the search comes upon one. */
    private OptionalLong counterexample(Value inputs, long expected) {
        if (runsLeft-- <= 0) {
            complete = false;
            return OptionalLong.empty();
        }
        Answer answer = inputs.isConstant() ? snippet.at(inputs.constant()) : snippet.on(inputs);
        if (answer.is(expected) || answer == Answer.Other.REFUSED) {
            refuses |= answer == Answer.Other.REFUSED;
            return OptionalLong.empty();
        } else if (inputs.isConstant()) {
            complete = false;
            return answer == Answer.Other.UNKNOWN ? OptionalLong.empty() : OptionalLong.of(inputs.constant());
        } else if (answer != Answer.Other.UNKNOWN) {
            // All of them go wrong alike.
            return counterexample(Value.constant(inputs.width(), inputs.min()), expected);
        }
        // Split at the highest bit in which the ends differ, so that each half has one more bit known.
        long middle = inputs.max() & -Long.highestOneBit(inputs.min() ^ inputs.max());
        OptionalLong lower = part(inputs, inputs.min(), middle - 1, expected);
        return lower.isPresent() ? lower : part(inputs, middle, inputs.max(), expected);
    }

    /** The bounds have one sign. */
    OptionalLong part(Value inputs, long from, long to, long expected) {
        return inputs.within(from, to)
                .map(part -> counterexample(part, expected))
                .orElse(OptionalLong.empty());
    }

    /** Whether every input so far gave its number or was refused. */
    boolean isComplete() {
        return complete;
    }

    boolean refuses() {
        return refuses;
    }
}

package dev.bitlint.analysis.function;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.Run;
import java.util.Optional;
import java.util.Set;

/** What a snippet comes to on all of some inputs alike. */
public sealed interface Answer {
    record Whole(long value) implements Answer {}

    /** An exception that nobody wrote a {@code throw} for. */
    record Crash(String exception) implements Answer {}

    enum Other implements Answer {
        /** The code turns these inputs down with an exception of its own. */
        REFUSED,
        ENDLESS,
        /** The inputs fare differently, or the evaluator cannot tell. */
        UNKNOWN
    }

    /** The code may throw, loop or give a number; {@code result} is what it gives if it ends. */
    static Answer of(Run run, Optional<Datum> result, boolean mayStore) {
        if (run.neverEnds()) {
            return Other.ENDLESS;
        } else if (result.isEmpty() && run.result().isEmpty() && run.locals().isEmpty() && !run.jumpsOut()) {
            return thrown(run.exceptions());
        } else if (result.isEmpty()
                || (run.changesHeap() && !mayStore)
                || run.jumpsOut()
                || !run.loopsEnd()
                || !run.exceptions().isEmpty()) {
            return Other.UNKNOWN;
        } else if (result.get() instanceof Datum.Int known && known.value().isConstant()) {
            return new Whole(known.value().constant());
        }
        return result.get() instanceof Datum.Real real
                        && real.min() == real.max()
                        && real.min() == Math.rint(real.min())
                ? new Whole((long) real.min())
                : Other.UNKNOWN;
    }

    private static Answer thrown(Set<String> exceptions) {
        String first = exceptions.iterator().next();
        if (exceptions.size() > 1) {
            return Other.UNKNOWN;
        }
        return first.equals("StackOverflowError") || first.equals("ArrayIndexOutOfBoundsException")
                ? new Crash(first)
                : Other.REFUSED;
    }

    default boolean is(long number) {
        return this instanceof Whole whole && whole.value() == number;
    }

    /** Whether the code goes round in circles, by a loop or by recursion. */
    default boolean hangs() {
        return this == Other.ENDLESS || equals(new Crash("StackOverflowError"));
    }
}

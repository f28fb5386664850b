package dev.bitlint.analysis.function;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.Run;
import dev.bitlint.value.Value;
import java.util.Optional;
import java.util.Set;

/** What a snippet comes to on all of some inputs. */
public sealed interface Answer {
    record Whole(long value) implements Answer {}

    /** It surely gives one of these numbers. */
    record Several(Value values) implements Answer {}

    /** An exception that nobody wrote a {@code throw} for. */
    record Crash(String exception) implements Answer {}

    enum Other implements Answer {
        /** The code turns these inputs down with an exception of its own. */
        REFUSED,
        ENDLESS,
        /** The inputs fare differently, or the evaluator cannot tell. */
        UNKNOWN
    }

    /** {@code result} is what the code gives if it runs to its end. */
    static Answer of(Run run, Optional<Datum> result) {
        if (run.neverEnds()) {
            return Other.ENDLESS;
        } else if (run.result().isEmpty() && run.locals().isEmpty() && !run.jumpsOut()) {
            return thrown(run.exceptions());
        } else if (result.isEmpty()
                || run.jumpsOut()
                || !run.loopsEnd()
                || !run.exceptions().isEmpty()) {
            return Other.UNKNOWN;
        } else if (result.get() instanceof Datum.Int known) {
            return known.value().isConstant() ? new Whole(known.value().constant()) : new Several(known.value());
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

    /** Whether it is the same for all the inputs. */
    default boolean isDefinite() {
        return this != Other.UNKNOWN && !(this instanceof Several);
    }

    /** Whether the code goes round in circles, by a loop or by recursion. */
    default boolean hangs() {
        return this == Other.ENDLESS
                || (this instanceof Crash crash && crash.exception().equals("StackOverflowError"));
    }
}

package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Variable;
import dev.bitlint.value.Value;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Every way in which running some code on given inputs can end. With none at all, it never ends.
 *
 * @param result what it returns, or the value of the expression that was run
 * @param locals the integer locals, and the fields of its own object or class, at its end, if it can run to its end
 * @param exceptions the simple names of what it may throw
 * @param jumpsOut whether it may leave by {@code break}, {@code continue} or {@code yield}
 * @param changesHeap whether it may write a field or an element, or calls something that it cannot follow
 * @param loopsEnd whether each loop was followed to its last round, so that it ends on every one of the inputs
 */
public record Run(
        Optional<Datum> result,
        Optional<Function<Variable, Value>> locals,
        Set<String> exceptions,
        boolean jumpsOut,
        boolean changesHeap,
        boolean loopsEnd) {

    public boolean neverEnds() {
        return result.isEmpty() && locals.isEmpty() && exceptions.isEmpty() && !jumpsOut;
    }
}

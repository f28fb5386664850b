package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How to run a routine from its entry so that it gets to one expression, the subject, on chosen inputs.
 *
 * @param steps the subject, then the call of each helper that leads to it, outwards
 * @param operands the parts of the subject, and the values that they are to have when it is reached
 * @param inputs the expressions that have one value whenever they run. Runs that give them another are dropped
 * @param way the conditions on the way, and how each must come out
 * @param repair a value to put in the subject's place, or null to run it as written
 * @param isRepeated whether the subject runs in a loop or a closure, with these inputs each time
 */
public record Script(
        List<Expr> steps,
        List<Operand> operands,
        Map<Site, Value> inputs,
        Map<Site, Boolean> way,
        @Nullable Value repair,
        boolean isRepeated) {
    public record Operand(Expr expression, long value) {}

    /** The same run, in which the subject or a cast around it gives another value. */
    public Script repaired(Expr place, Value meant) {
        List<Expr> moved = new ArrayList<>(steps);
        moved.set(0, place);
        return new Script(moved, List.of(), inputs, way, meant, isRepeated);
    }

    Expr subject() {
        return steps.get(0);
    }

    Expr outermost() {
        return steps.get(steps.size() - 1);
    }

    public Routine entry() {
        return outermost().routine();
    }

    /** The subject, or the call that leads to it from this routine. */
    @Nullable
    Expr stepIn(Routine routine) {
        for (Expr step : steps) {
            if (step.routine().equals(routine)) {
                return step;
            }
        }
        return null;
    }

    Map<Site, Datum> repairIn(Routine routine) {
        return repair != null && subject().routine().equals(routine)
                ? Map.of(subject().site(), Datum.of(repair))
                : Map.of();
    }

    /** In a loop, only some rounds may have the operands that were chosen. */
    boolean isWantedVisit(Function<Expr, Datum> latest) {
        return operands.stream()
                .allMatch(operand -> latest.apply(operand.expression())
                        .as(operand.expression().type())
                        .contains(operand.value()));
    }
}

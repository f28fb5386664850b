package dev.bitlint.api;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Looks for a call whose constant arguments bring a fault about. */
final class Callers {
    private static final int MOST_TRIED = 8;

    private final Draft draft;
    private final Routine routine;
    private final Flow flow;
    private final Function<Flow, List<Draft>> rerun;

    private Callers(Draft draft, Flow flow, Function<Flow, List<Draft>> rerun) {
        this.draft = draft;
        this.routine = draft.origin().routine();
        this.flow = flow;
        this.rerun = rerun;
    }

    /** The error that the rule reports when it is run again on the arguments of one call, with that call as evidence. */
    static Optional<Draft> blame(Draft draft, Flow flow, Function<Flow, List<Draft>> rerun) {
        return draft.mayBeError() && draft.origin() instanceof Expr origin
                ? new Callers(draft, flow, rerun).search(parametersOf(flow.term(origin)))
                : Optional.empty();
    }

    private Optional<Draft> search(Set<Local> causes) {
        Flow program = flow.wholeProgram(true);
        Set<Map<Local, Value>> tried = new HashSet<>();
        for (Expr.Call call : causes.isEmpty() ? List.<Expr.Call>of() : program.callsOf(routine)) {
            Map<Local, Value> constants =
                    argumentsOf(call, argument -> flow.term(argument).constant().isPresent());
            if (Collections.disjoint(constants.keySet(), causes)
                    || mayExpectFailure(call)
                    || !flow.isReachable(call)
                    || tried.size() == MOST_TRIED
                    || !tried.add(constants)) {
                continue;
            }
            // A range may hold more than the call passes, so only constants can make the rule sure. The witness then
            // has to keep to the other arguments too.
            Optional<Draft> error = errorWith(constants)
                    .filter(found -> passesGuards(constants.keySet()))
                    .flatMap(found -> errorWith(argumentsOf(call, argument -> true)));
            if (error.isPresent()) {
                return Optional.of(error.get().because("it happens", call).withFixOf(draft));
            }
        }
        return Optional.empty();
    }

    private Map<Local, Value> argumentsOf(Expr.Call call, Predicate<Expr> wanted) {
        Map<Local, Value> passed = new HashMap<>();
        for (Local parameter : routine.parameters()) {
            References.argumentFor(parameter, call)
                    .filter(argument -> parameter.type().isIntegralOrBoolean())
                    .filter(argument -> argument instanceof Expr.Literal || wanted.test(argument))
                    .ifPresent(argument -> passed.put(parameter, flow.value(argument)));
        }
        return passed;
    }

    private Optional<Draft> errorWith(Map<Local, Value> arguments) {
        return rerun.apply(flow.given(arguments)).stream()
                .filter(other -> other.isError() && other.overlaps(draft))
                .findFirst();
    }

    /** A guard on another argument may be just what keeps this call away. */
    private boolean passesGuards(Set<Local> known) {
        return flow.guardsAt(draft.origin()).stream()
                .allMatch(guard -> guard.kind() == Guard.Kind.CHECK
                        || parametersOf(guard.test()).stream().allMatch(parameter -> known.contains(parameter)));
    }

    /** As a test does that passes a bad value on purpose. */
    private static boolean mayExpectFailure(Expr.Call call) {
        return call.isInClosure()
                || call.enclosing(Stmt.Try.class)
                        .filter(attempt -> !attempt.handlers().isEmpty())
                        .isPresent();
    }

    private static Set<Local> parametersOf(Term value) {
        Set<Local> found = new HashSet<>();
        for (Term part : value.parts()) {
            if (part.unwidened().expression() instanceof Expr.LocalAccess read
                    && read.isParameter()
                    && read.routine().equals(value.expression().routine())) {
                found.add(read.local());
            }
        }
        return found;
    }
}

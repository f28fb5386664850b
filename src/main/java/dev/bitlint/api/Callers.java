package dev.bitlint.api;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.finding.Outcome;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.ArrayList;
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
    private static final int MOST_CALLS = 24;
    private static final int MOST_TRIED = 8;
    private static final int MOST_OPERANDS = 100;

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
                ? new Callers(draft, flow, rerun).search(parametersOf(origin.routine(), operandsOf(flow.term(origin))))
                : Optional.empty();
    }

    private Optional<Draft> search(Set<Local> causes) {
        Set<Map<Local, Value>> tried = new HashSet<>();
        for (Expr.Call call : causes.isEmpty()
                ? List.<Expr.Call>of()
                : flow.wholeProgram(true).callsOf(routine, MOST_CALLS)) {
            Map<Local, Value> constants = argumentsOf(call, Callers::isConstant);
            if (Collections.disjoint(constants.keySet(), causes)
                    || !call.method().owner().equals(routine.owner())
                    || mayExpectFailure(call)
                    || !flow.isReachable(call)
                    || tried.size() == MOST_TRIED
                    || !tried.add(constants)) {
                continue;
            }
            // A range may hold more than the call passes, so only constants can make the rule sure. The witness then
            // has to keep to the other arguments too.
            Flow called = flow.given(constants);
            Optional<Draft> error = errorIn(called)
                    .filter(found -> isSurelyReached(called, constants.keySet()))
                    .flatMap(found -> errorIn(flow.given(argumentsOf(call, argument -> true))))
                    .filter(found -> !dropsDamage(call, found.witness()));
            if (error.isPresent()) {
                return Optional.of(error.get().because("it happens", call).withFixOf(draft));
            }
        }
        return Optional.empty();
    }

    private Map<Local, Value> argumentsOf(Expr.Call call, Predicate<Term> wanted) {
        Map<Local, Value> passed = new HashMap<>();
        for (Local parameter : routine.parameters()) {
            References.argumentFor(parameter, call)
                    .filter(argument -> parameter.type().isIntegralOrBoolean() && wanted.test(flow.term(argument)))
                    .ifPresent(argument -> passed.put(parameter, flow.value(argument)));
        }
        return passed;
    }

    private static boolean isConstant(Term argument) {
        return argument.expression() instanceof Expr.Literal
                || argument.constant().isPresent();
    }

    private Optional<Draft> errorIn(Flow called) {
        return rerun.apply(called).stream()
                .filter(other -> other.isError() && other.overlaps(draft))
                .findFirst();
    }

    /** A branch on a field or on another argument may be just what keeps this call away from the fault. */
    private boolean isSurelyReached(Flow called, Set<Local> known) {
        Node place = draft.origin();
        return !place.isInClosure()
                && place.enclosing(Stmt.Switch.class)
                        .map(choice -> called.value(choice.selector()).isConstant())
                        .orElse(true)
                && called.guardsAt(place).stream()
                        .allMatch(guard -> guard.test().value().isConstant()
                                || guard.kind() == Guard.Kind.LOOP
                                || (guard.kind() != Guard.Kind.BRANCH
                                        && Collections.disjoint(
                                                parametersOf(
                                                        routine, guard.test().parts()),
                                                known)));
    }

    /** Whether the caller looks at none of the bits in which the result is wrong. */
    private boolean dropsDamage(Expr.Call call, Witness witness) {
        Witness.Result result = witness.result();
        return call.type().isIntegral()
                && (result == null ? witness.actual() : result.actual()) instanceof Outcome.Bits actual
                && (result == null ? witness.expected() : result.expected()) instanceof Outcome.Bits expected
                && !UsedBits.any(flow.term(call), actual.value() ^ expected.value(), Reach.ROUTINE);
    }

    /** As a test does that passes a bad value on purpose. */
    private static boolean mayExpectFailure(Expr.Call call) {
        return call.isInClosure()
                || call.enclosing(Stmt.Try.class)
                        .filter(attempt -> !attempt.handlers().isEmpty())
                        .isPresent();
    }

    /** What a value is computed from. An index or the argument of a read only says where some other value lies. */
    private static List<Term> operandsOf(Term value) {
        List<Term> found = new ArrayList<>(value.expression() instanceof Expr.Call ? value.operands() : List.of(value));
        for (int at = 0; at < found.size() && at < MOST_OPERANDS; at++) {
            Expr made = found.get(at).unwidened().expression();
            if (!(made instanceof Expr.ArrayAccess
                    || (made instanceof Expr.Call call && !JdkMethods.isArithmetic(call)))) {
                found.addAll(found.get(at).operands());
            }
        }
        return found;
    }

    private static Set<Local> parametersOf(Routine routine, List<Term> parts) {
        Set<Local> found = new HashSet<>();
        for (Term part : parts) {
            if (part.unwidened().expression() instanceof Expr.LocalAccess read
                    && read.isParameter()
                    && read.routine().equals(routine)) {
                found.add(read.local());
            }
        }
        return found;
    }
}

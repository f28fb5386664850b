package dev.bitlint.analysis;

import dev.bitlint.analysis.eval.Evaluator;
import dev.bitlint.analysis.eval.Script;
import dev.bitlint.analysis.eval.Trace;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs the routine of an expression from its entry on the values of a sample. */
final class Replay {
    private final Evaluator evaluator;
    private final Inputs inputs;

    /** The subject, then the calls of the helpers that it is read in. */
    private final List<Term> steps = new ArrayList<>();

    private final Map<Term, List<Expr>> mentions = new HashMap<>();
    private final Map<Site, Boolean> way = new HashMap<>();

    Replay(Evaluator evaluator, Term subject, Inputs inputs) {
        this.evaluator = evaluator;
        this.inputs = inputs;
        for (Term step = subject; step != null; step = step.caller().orElse(null)) {
            steps.add(step);
        }
        for (Guard guard : subject.allGuards()) {
            if (runsOnce(guard.test())) {
                way.put(guard.test().expression().site(), guard.holds());
            }
        }
    }

    /** Empty if the routine is too long to be run again and again. */
    Optional<Trace> asWritten(long[] values) {
        return evaluator.trace(script(values, false));
    }

    /** Empty also where one value cannot stand for the place: it runs more than once, or changes a variable. */
    Optional<Trace> asRepaired(long[] values, Term place, long meant) {
        return runsOnce(place) && place.expression().all(Expr.Assign.class).isEmpty()
                ? evaluator.trace(script(values, false)
                        .repaired(
                                place.expression(), Value.constant(place.type().width(), meant)))
                : Optional.empty();
    }

    /** For a place in a loop or a closure: whether a round on these values is seen to do the same with the value that was meant. */
    boolean isSameEachRound(long[] values, Term place, long meant) {
        if (runsOnce(place) || !place.expression().all(Expr.Assign.class).isEmpty()) {
            return false;
        }
        Script round = script(values, true);
        Trace written = evaluator.trace(round).filter(Trace::isDetermined).orElse(null);
        return written != null
                && evaluator
                        .trace(round.repaired(
                                place.expression(), Value.constant(place.type().width(), meant)))
                        .filter(written::hasSameOutcomeAs)
                        .isPresent();
    }

    private Script script(long[] values, boolean isRepeated) {
        Map<Site, Value> given = new HashMap<>();
        List<Script.Operand> operands = new ArrayList<>();
        for (Term input : Stream.concat(inputs.written().stream(), inputs.free().stream())
                .distinct()
                .toList()) {
            long value = inputs.compute(input, values).orElseThrow(Sample.Useless::new);
            // Only a run that stands for one round can fix an input that changes from round to round.
            boolean isFixed = isRepeated || runsOnce(input) || isUnchanging(input.expression());
            for (Expr mention : isFixed ? mentions.computeIfAbsent(input, this::mentionsOf) : List.<Expr>of()) {
                given.put(mention.site(), Value.constant(mention.type().width(), value));
            }
            if (inputs.written().contains(input)) {
                operands.add(new Script.Operand(input.expression(), value));
            }
        }
        return new Script(steps.stream().map(Term::expression).toList(), operands, given, way, null, isRepeated);
    }

    /** The expressions on the way that are this input. */
    private List<Expr> mentionsOf(Term input) {

        List<Expr> found = new ArrayList<>();
        for (Term step : steps) {
            for (Expr other :
                    step.expression().routine().body().all(input.expression().getClass())) {
                Term mention = step.part(other);
                // Equality takes an element or a field to be unchanged, which a store in between may belie.
                boolean isSteady = other instanceof Expr.LocalAccess || isUnchanging(other);
                if (mention.equals(input)
                        || (isSteady
                                && Assignments.isRead(other)
                                && other.type().equals(input.type())
                                && mention.isSame(input))) {
                    found.add(other);
                }
            }
        }
        return found;
    }

    /** Whether it stands in one of the routines on the way, and neither it nor the calls before it can be repeated. */
    private boolean runsOnce(Term term) {
        if (steps.stream()
                .noneMatch(step ->
                        step.expression().routine().equals(term.expression().routine()))) {
            return false;
        }
        for (Term step = term; step != null; step = step.caller().orElse(null)) {
            if (step.expression().enclosingLoop().isPresent()
                    || step.expression().isInClosure()) {
                return false;
            }
        }
        return true;
    }

    private boolean isUnchanging(Expr read) {
        if (read instanceof Expr.FieldAccess access) {
            return access.field().has(Trait.FINAL) && access.target() == null;
        }
        if (!(read instanceof Expr.LocalAccess variable) || !variable.local().isNeverAssigned()) {
            return false;
        }
        Node declaration = variable.local().declaration();
        return read.routine().equals(steps.get(steps.size() - 1).expression().routine())
                && (declaration == null
                        || (declaration instanceof Stmt.Declare
                                && declaration.enclosingLoop().isEmpty()));
    }
}

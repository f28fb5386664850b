package dev.bitlint.analysis;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Step;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.knowledge.Role;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Follows a sample from its routine's entry through the guards, and a wrong result on to what the routine makes of it. */
final class Replay {
    private static final int MOST_STEPS = 12;

    private final Term subject;
    private final Inputs inputs;
    private final List<Guard> guards;

    Replay(Term subject, Inputs inputs) {
        this.subject = subject;
        this.inputs = inputs;
        guards = inputs.written().stream()
                .flatMap(input -> Stream.concat(Stream.of(input), holderOf(input).stream()))
                .flatMap(input -> subject.guardsOn(input).stream())
                .distinct()
                .toList();
    }

    /** The array or the object that a value is read from. */
    private static Optional<Term> holderOf(Term input) {
        return input.as(Expr.ArrayAccess.class).isPresent() ? Optional.of(input.left()) : input.target();
    }

    /** Whether no guard turns the values away. */
    boolean passesGuards(long[] values) {
        return guards.stream()
                .noneMatch(guard -> inputs.tryCompute(guard.test(), values, null, 0)
                        .equals(OptionalLong.of(guard.holds() ? 0 : 1)));
    }

    /** A guard on the inputs that the values do not decide, and that the choice of some other input would not either. */
    Optional<Guard> unreadGuard(long[] values) {
        return guards.stream()
                .filter(guard ->
                        inputs.tryCompute(guard.test(), values, null, 0).isEmpty() && !isHarmless(guard))
                .findFirst();
    }

    private static boolean isHarmless(Guard guard) {
        Term test = guard.test();
        if (test.expression() instanceof Expr.Call call) {
            // The evaluator has applied what a contract requires.
            return JdkMethods.isOfJdk(call)
                    || test.contract().isGuard()
                    || (guard.kind() == Guard.Kind.CALL && !Role.CHECK.isNamedBy(call.name()));
        } else if (guard.relation().isPresent()) {
            return guard.kind() == Guard.Kind.LOOP || test.operands().stream().noneMatch(Replay::isChosenByBranch);
        }
        return test.parts().stream()
                .noneMatch(part -> part.as(Expr.Call.class)
                        .filter(call -> !JdkMethods.isOfJdk(call))
                        .isPresent());
    }

    /** Its value goes with some other condition, which a later branch may test again. */
    private static boolean isChosenByBranch(Term limit) {
        List<Term> sources = limit.sources(Reach.ROUTINE);
        return sources.size() > 1
                && sources.stream().allMatch(source -> source.constant().isPresent());
    }

    /** Where the difference between the subject's value and the one that was meant comes to light, if it does anywhere. */
    Optional<Sample.Effect> effectOf(long[] values, long actual, long meant) {
        return follow(subject, values, actual, meant, 0);
    }

    private Optional<Sample.Effect> follow(Term term, long[] values, long actual, long meant, int steps) {
        if (actual == meant) {
            return Optional.empty();
        }
        Step step = term.destinations(Reach.ROUTINE);
        Node user = term.expression().parent();
        Optional<Sample.Effect> here = Optional.of(new Sample.Effect(term, actual, meant));
        if (steps > MOST_STEPS || (step.copies().isEmpty() && !step.isOpen())) {
            return here;
        } else if (!step.isOpen()) {
            return step.copies().stream()
                    .flatMap(copy -> follow(copy, values, actual, meant, steps + 1).stream())
                    .findFirst();
        }
        if (!(user instanceof Expr operation)
                || !Inputs.isArithmetic(operation)
                || !operation.type().isIntegralOrBoolean()) {
            return here;
        }
        Term next = term.part(operation);
        OptionalLong asWritten = inputs.tryCompute(next, values, term, actual);
        OptionalLong asMeant = inputs.tryCompute(next, values, term, meant);
        return asWritten.isEmpty() || asMeant.isEmpty()
                ? here
                : follow(next, values, asWritten.getAsLong(), asMeant.getAsLong(), steps + 1);
    }
}

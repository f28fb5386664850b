package dev.bitlint.analysis;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Definition;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Step;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What arithmetic alone says of a sample: whether the guards turn it away, and whether later operations drop its error.
 * That is cheap enough for every trial of a search, and works within a loop. What passes goes on to a {@link Replay}.
 */
final class Screen {
    private static final int MOST_STEPS = 12;

    private final Term subject;
    private final Inputs inputs;
    private final List<Term> watched;
    private final List<Guard> guards;

    Screen(Term subject, Inputs inputs) {
        this.subject = subject;
        this.inputs = inputs;
        watched = inputs.written().stream()
                .flatMap(input -> Stream.concat(Stream.of(input), holderOf(input).stream()))
                .toList();
        guards = watched.stream()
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

    /** Whether each guard on the inputs is either decided by them, or can be passed by the choice of something else. */
    boolean understandsGuards(long[] values, Predicate<Expr> isDecided) {
        return guards.stream()
                .allMatch(guard -> isDecided.test(guard.test().expression()) || isKnownOrFree(guard.test(), values, 0));
    }

    /** Code out of sight may do anything with an input, and a value that a branch chose goes with that branch. */
    private boolean isKnownOrFree(Term term, long[] values, int steps) {
        if (term.constant().isPresent()
                || inputs.tryCompute(term, values, null, 0).isPresent()) {
            return true;
        }
        Term made = term.unwidened();
        if (made.expression() instanceof Expr.Call call
                && !JdkMethods.isOfJdk(call)
                && !made.contract().isGuard()) {
            return watched.stream().noneMatch(made::involves);
        }
        return steps < MOST_STEPS
                && !isChosenByBranch(made)
                && made.operands().stream().allMatch(operand -> isKnownOrFree(operand, values, steps + 1));
    }

    private static boolean isChosenByBranch(Term value) {
        return value.type().isIntegralOrBoolean()
                && value.origins(Reach.ROUTINE).copies().size() > 1
                && value.version().flatMap(Definition::at).filter(Node::isLoop).isEmpty();
    }

    /** The constants that the subject is tested against or later computed with, near which its error tends to show. */
    List<Long> constantsAround() {
        List<Long> found = new ArrayList<>();
        List<Term> results = new ArrayList<>(List.of(subject));
        for (int at = 0; at < results.size() && at < MOST_STEPS; at++) {
            for (Use use : results.get(at).uses(Reach.ROUTINE)) {
                use.other().ifPresent(other -> {
                    other.constant().ifPresent(found::add);
                    use.operation().ifPresent(results::add);
                });
            }
        }
        guards.forEach(
                guard -> guard.test().operands().forEach(side -> side.constant().ifPresent(found::add)));
        return found.stream().distinct().limit(MOST_STEPS).toList();
    }

    /** Whether the difference between a value and the one that was meant may come to light. */
    boolean mayMatter(Term place, long[] values, long actual, long meant) {
        return follow(place, values, actual, meant, 0);
    }

    private boolean follow(Term term, long[] values, long actual, long meant, int steps) {
        if (actual == meant) {
            return false;
        }
        Step step = term.destinations(Reach.ROUTINE);
        Node user = term.expression().parent();

        if (steps > MOST_STEPS || (step.copies().isEmpty() && !step.isOpen())) {
            return true;
        } else if (!step.isOpen()) {
            return step.copies().stream().anyMatch(copy -> follow(copy, values, actual, meant, steps + 1));
        }
        if (!(user instanceof Expr operation)
                || !Inputs.isArithmetic(operation)
                || !operation.type().isIntegralOrBoolean()) {
            return true;
        }
        Term next = term.part(operation);
        OptionalLong asWritten = inputs.tryCompute(next, values, term, actual);
        OptionalLong asMeant = inputs.tryCompute(next, values, term, meant);
        return asWritten.isEmpty()
                || asMeant.isEmpty()
                || follow(next, values, asWritten.getAsLong(), asMeant.getAsLong(), steps + 1);
    }
}

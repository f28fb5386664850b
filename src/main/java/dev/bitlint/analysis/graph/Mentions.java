package dev.bitlint.analysis.graph;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Variable;
import dev.bitlint.knowledge.Role;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds what a routine does with a value, wherever it reads it or computes it again. */
public final class Mentions {
    private Mentions() {}

    /** The uses of everything that is the same value, in its own routine and in the one that defines it. */
    public static List<Use> usesOf(Term value) {
        Term definition = value.unwidened();
        Set<Term> mentions = new LinkedHashSet<>(List.of(definition));
        for (Term known : List.of(definition, value)) {
            Expr sample = known.expression().unwidened();
            List<? extends Expr> alike = sample.routine().body().all(sample.getClass());
            int at = Collections.binarySearch(
                    alike, sample, Comparator.comparingInt(other -> other.site().index()));
            // Only the nearest are looked at, so that a generated method does not take quadratic time.
            alike.subList(Math.max(0, at - Walks.MOST_STEPS), Math.min(alike.size(), at + Walks.MOST_STEPS)).stream()
                    .map(known::part)
                    .filter(other -> isMention(definition, other))
                    .limit(Walks.MOST_STEPS)
                    .forEach(mentions::add);
        }
        Set<Term> seen = new HashSet<>();
        return mentions.stream()
                .flatMap(mention -> mention.uses(Reach.ROUTINE).stream())
                .filter(use -> seen.add(use.operand()))
                .toList();
    }

    /** As {@link Term#isSame}, but as evidence: a method that takes nothing and reads no input is taken for a getter. */
    public static boolean isMention(Term value, Term other) {
        return value.isSame(other)
                || (value.as(Expr.Call.class)
                                .filter(call -> call.arguments().isEmpty() && !Role.READ.isNamedBy(call.name()))
                                .isPresent()
                        && !value.contract().givesAnyBits()
                        && value.isAlike(other));
    }

    /** Whether a result is stored back in a variable or an element that this operand is read from. */
    public static boolean updates(Term result, Term operand) {
        return result.targets().stream()
                .anyMatch(target -> operand.trail(Reach.ROUTINE).stream().anyMatch(read -> isPlace(read, target)));
    }

    private static boolean isPlace(Term read, Term target) {
        Optional<Variable> variable = Variable.namedBy(target.expression());
        return variable.isPresent() ? variable.equals(Variable.namedBy(read.expression())) : read.isAlike(target);
    }
}

package dev.bitlint.analysis.graph;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Variable;
import dev.bitlint.knowledge.Role;
import java.util.ArrayList;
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
        if (value.usesOfMentions == null) {
            value.usesOfMentions = findUses(value);
        }
        return value.usesOfMentions;
    }

    private static List<Use> findUses(Term value) {
        Term definition = value.unwidened();
        Set<Term> mentions = new LinkedHashSet<>();
        mentions.add(definition);
        addMentionsNear(definition, definition, mentions);
        if (!value.equals(definition)) {
            addMentionsNear(value, definition, mentions);
        }

        Set<Term> seen = new HashSet<>();
        List<Use> uses = new ArrayList<>();
        for (Term mention : mentions) {
            for (Use use : mention.uses(Reach.ROUTINE)) {
                if (seen.add(use.operand())) {
                    uses.add(use);
                }
            }
        }
        return List.copyOf(uses);
    }

    /** Only the nearest are looked at, so that a generated method does not take quadratic time. */
    private static void addMentionsNear(Term known, Term definition, Set<Term> mentions) {
        Expr sample = known.expression().unwidened();
        List<? extends Expr> alike = sample.routine().body().all(sample.getClass());
        int middle = Collections.binarySearch(
                alike, sample, Comparator.comparingInt(other -> other.site().index()));
        int end = Math.min(alike.size(), middle + Walks.MOST_STEPS);
        for (int at = Math.max(0, middle - Walks.MOST_STEPS), found = 0; at < end && found < Walks.MOST_STEPS; at++) {
            Expr other = alike.get(at);
            if (other.type().isIntegral() == sample.type().isIntegral() && isMention(definition, known.part(other))) {
                mentions.add(known.part(other));
                found++;
            }
        }
    }

    /** As {@link Term#isSame}, but as evidence: a method that takes nothing and reads no input is taken for a getter. */
    public static boolean isMention(Term value, Term other) {
        return value.isSame(other)
                || (value.unwidened().expression() instanceof Expr.Call call
                        && call.arguments().isEmpty()
                        && value.isAlike(other)
                        && !Role.READ.isNamedBy(call.name())
                        && !value.contract().givesAnyBits());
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

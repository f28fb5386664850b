package dev.bitlint.api;

import dev.bitlint.ir.Method;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.knowledge.Contracts;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * Finds the nodes that subscriptions match.
 *
 * @param mayMatch whether a callee can hold what a condition wants of it. If not, it need not be built
 */
public record Matcher(Contracts contracts, BiPredicate<Condition.Calling, Method> mayMatch) {
    /** The positions in {@link Routine#nodes()} at which one of the subscriptions matches. */
    public BitSet matchesOf(List<Subscription> subscriptions, Routine routine) {
        BitSet matches = new BitSet();
        for (Subscription subscription : subscriptions) {
            for (Node node : nodesOf(subscription, routine)) {
                matches.set(node.site().index());
            }
        }
        return matches;
    }

    boolean anyMatches(List<Subscription> subscriptions, Routine routine) {
        for (Subscription subscription : subscriptions) {
            if (!nodesOf(subscription, routine).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private List<? extends Node> nodesOf(Subscription subscription, Routine routine) {
        List<Condition> conditions = subscription.conditions();
        List<? extends Node> nodes = routine.body().all(subscription.kind());
        for (int at = 0; at < conditions.size() && !nodes.isEmpty(); at++) {
            nodes = conditions.get(at).filter(nodes, this);
        }
        return nodes;
    }
}

package dev.bitlint.api;

import dev.bitlint.ir.Method;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.knowledge.Contracts;
import java.util.ArrayList;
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
        BitSet everywhere = new BitSet();
        everywhere.set(0, routine.nodes().size());
        return matchesOf(subscriptions, routine, everywhere);
    }

    /** Tries only the nodes at some positions, and none that has matched already, since a try may build a callee. */
    BitSet matchesOf(List<Subscription> subscriptions, Routine routine, BitSet among) {
        BitSet matches = new BitSet();
        for (Subscription subscription : subscriptions) {
            List<Node> open = new ArrayList<>();
            for (Node node : routine.body().all(subscription.kind())) {
                int position = node.site().index();
                if (among.get(position) && !matches.get(position)) {
                    open.add(node);
                }
            }
            for (Node node : filter(open, subscription.conditions())) {
                matches.set(node.site().index());
            }
        }
        return matches;
    }

    boolean anyMatches(List<Subscription> subscriptions, Routine routine) {
        for (Subscription subscription : subscriptions) {
            if (!filter(routine.body().all(subscription.kind()), subscription.conditions())
                    .isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private List<? extends Node> filter(List<? extends Node> nodes, List<Condition> conditions) {
        List<? extends Node> kept = nodes;
        for (int at = 0; at < conditions.size() && !kept.isEmpty(); at++) {
            kept = conditions.get(at).filter(kept, this);
        }
        return kept;
    }
}

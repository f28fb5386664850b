package dev.bitlint.scan.gate;

import dev.bitlint.api.Condition;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.source.sieve.Outline;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nodes of one routine that subscriptions match, as positions in {@link Routine#nodes()}. A node is tried
 * only when an answer depends on it, since a try may build a callee, and only once.
 */
final class Matches {
    /** What is known of one probe's matches. */
    private static final class Search {
        final BitSet possible = new BitSet();
        final BitSet proven = new BitSet();

        /** The matches with all nodes below them. */
        @Nullable
        BitSet covered;
    }

    private final Probes probes;
    private final Function<Method, Optional<Outline.Stretch>> tokensOf;
    private final @Nullable Clues clues;
    private final Node[] nodes;
    private final long[] constructs;
    private final @Nullable Search[] searches;
    private long present;

    /** @param clues those of its tokens, or null to take no short cut by tokens, here or in a callee */
    Matches(
            Routine routine,
            @Nullable Clues clues,
            Probes probes,
            Function<Method, Optional<Outline.Stretch>> tokensOf) {
        this.tokensOf = tokensOf;
        this.probes = probes;
        this.clues = clues;
        nodes = routine.nodes().toArray(new Node[routine.nodes().size()]);
        constructs = new long[nodes.length];
        searches = new Search[probes.count()];
        for (int at = 0; at < nodes.length; at++) {
            constructs[at] = Constructs.of(nodes[at]);
            present |= constructs[at];
        }
    }

    BitSet of(Probe[] alternatives) {
        BitSet found = new BitSet();
        for (Probe probe : alternatives) {
            for (int at = first(probe, 0, nodes.length); at >= 0; at = first(probe, at + 1, nodes.length)) {
                found.set(at);
            }
        }
        return found;
    }

    private boolean hasAny(Probe[] alternatives, int from, int end) {
        for (Probe probe : alternatives) {
            if (first(probe, from, end) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** The first match in a range, or -1. */
    private int first(Probe probe, int from, int end) {
        if (!probe.mayBeAmong(present)) {
            return -1;
        }
        Search search = searchFor(probe);
        for (int at = search.possible.nextSetBit(from); at >= 0 && at < end; at = search.possible.nextSetBit(at + 1)) {
            if (search.proven.get(at) || holds(probe, nodes[at])) {
                search.proven.set(at);
                return at;
            }
            search.possible.clear(at);
        }
        return -1;
    }

    private Search searchFor(Probe probe) {
        Search search = searches[probe.number];
        if (search == null) {
            search = new Search();
            searches[probe.number] = search;
            if (probe.mayMatch(present) && (clues == null || probe.mayBeNamedIn(clues))) {
                long wanted = probe.constructs;
                for (int at = 0, end = probe.isBody ? 1 : nodes.length; at < end; at++) {
                    if ((wanted == Constructs.NONE || (wanted & constructs[at]) != 0)
                            && probe.kind.isInstance(nodes[at])) {
                        search.possible.set(at);
                    }
                }
            }
        }
        return search;
    }

    private boolean holds(Probe probe, Node node) {
        for (Probe.Step step : probe.steps) {
            if (!holds(step.condition(), step.alternatives(), node)) {
                return false;
            }
        }
        return true;
    }

    private boolean holds(Condition condition, Probe[] alternatives, Node node) {
        if (condition instanceof Condition.Near near) {
            return switch (near.relation()) {
                case SAME_ROUTINE -> hasAny(alternatives, 0, nodes.length);
                case CONTAINING -> hasAny(alternatives, node.site().index(), node.endIndex());
                case WITHIN -> isWithinAny(alternatives, node.site().index());
            };
        } else if (condition instanceof Condition.NamedInContract wanted) {
            return node instanceof Expr.Call call && probes.contracts().anyNamed(call.name(), wanted.contract());
        } else if (condition instanceof Condition.Calling) {
            return node instanceof Expr.Call call && leadsToAny(call, alternatives);
        }
        return ((Condition.OnNode) condition).holdsFor(node);
    }

    private boolean isWithinAny(Probe[] alternatives, int position) {
        for (Probe probe : alternatives) {
            if (probe.mayBeAmong(present) && coveredBy(probe).get(position)) {
                return true;
            }
        }
        return false;
    }

    private BitSet coveredBy(Probe probe) {
        Search search = searchFor(probe);
        if (search.covered == null) {
            BitSet covered = new BitSet();
            for (int at = first(probe, 0, nodes.length); at >= 0; ) {
                int end = nodes[at].endIndex();
                covered.set(at, end);
                at = first(probe, end, nodes.length);
            }
            search.covered = covered;
        }
        return search.covered;
    }

    private boolean leadsToAny(Expr.Call call, Probe[] alternatives) {
        Optional<Outline.Stretch> tokens = tokensOf.apply(call.method());
        if (tokens.isEmpty() || (call.isConstructor() && call.arguments().isEmpty())) {
            return false;
        }
        Clues ofCallee = clues == null ? null : probes.cluesIn(tokens.get());
        if (ofCallee != null && !Probe.anyMayMatch(alternatives, ofCallee)) {
            return false;
        }
        Matches callee = new Matches(call.method().routine().orElseThrow(), ofCallee, probes, tokensOf);
        return callee.hasAny(alternatives, 0, callee.nodes.length);
    }
}

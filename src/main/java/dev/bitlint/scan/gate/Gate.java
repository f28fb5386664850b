package dev.bitlint.scan.gate;

import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Routine;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.source.Sketch;
import dev.bitlint.source.sieve.Outline;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Says in which members some subscription may match: first by their tokens, and then by their resolved operations. Each
 * stage leaves out the conditions that it cannot judge, so a member with a matching node always passes. Thread-safe.
 */
public final class Gate {
    /** A stretch of a file whose tokens passed. */
    public final class Candidate {
        private final int end;
        private final Clues clues;

        private Candidate(int end, Clues clues) {
            this.end = end;
            this.clues = clues;
        }

        /** The second stage, for a member in the stretch. */
        public boolean passes(Sketch sketch) {
            return isOpen || !sketch.isResolved() || new SketchMatches(sketch, clues, probes).mayHaveAny(all);
        }

        /** For each subscriber's number, the positions of the nodes that its subscriptions match. */
        public IntFunction<BitSet> matchesIn(Routine routine, Function<Method, Optional<Outline.Stretch>> tokensOf) {
            Matches matches = new Matches(routine, isOpen ? null : clues, probes, tokensOf);
            return subscriber -> matches.of(bySubscriber.get(subscriber));
        }
    }

    /** Those of one file. */
    public static final class Candidates {
        private final NavigableMap<Integer, Candidate> byStart = new TreeMap<>();

        private Candidates() {}

        public boolean isEmpty() {
            return byStart.isEmpty();
        }

        public Optional<Candidate> at(int offset) {
            return Optional.ofNullable(byStart.floorEntry(offset))
                    .map(Map.Entry::getValue)
                    .filter(last -> offset < last.end);
        }
    }

    private final Probes probes;
    private final List<Probe[]> bySubscriber;
    private final Probe[] all;

    /** Those that can match in plain code, as most members are. */
    private final Probe[] withoutConstructs;

    private final boolean isOpen;

    /**
     * @param subscriptions those of each subscriber
     * @param sources all that calls may lead to, if that is known. It tells which names may be those of wanted methods
     */
    public Gate(List<List<Subscription>> subscriptions, Contracts contracts, Optional<List<Outline>> sources) {
        this(subscriptions, contracts, sources, false);
    }

    private Gate(
            List<List<Subscription>> subscriptions,
            Contracts contracts,
            Optional<List<Outline>> sources,
            boolean isOpen) {
        this.isOpen = isOpen;
        probes = new Probes(contracts, sources);
        bySubscriber = subscriptions.stream().map(probes::of).toList();
        all = bySubscriber.stream()
                .flatMap(Arrays::stream)
                .distinct()
                .sorted(Comparator.comparing(Probe::readsCallees))
                .toArray(Probe[]::new);
        withoutConstructs = Arrays.stream(all).filter(Probe::needsNoConstruct).toArray(Probe[]::new);
    }

    /** One that lets every member pass, and that builds every callee which a subscription asks about. */
    public static Gate open(List<List<Subscription>> subscriptions, Contracts contracts) {
        return new Gate(subscriptions, contracts, Optional.empty(), true);
    }

    /**
     * A bit for each condition on callees that these tokens leave room for. With the name and the parameters, it is all
     * that the gate reads of a callee, so an edit that sets no further bit lets no further caller pass.
     */
    public int asCallee(Outline.Stretch tokens) {
        return probes.asCallee(tokens);
    }

    /** Whether the conditions on callees are too many for {@link #asCallee}, or go on to the callees' callees. */
    public boolean readsMoreOfCallees() {
        return probes.readsMoreOfCallees();
    }

    /** The first stage. */
    public Candidates candidatesIn(Outline outline) {
        Candidates candidates = new Candidates();
        for (Clues clues : probes.cluesIn(outline)) {
            Outline.Stretch stretch = clues.stretch();
            if (isOpen || Probe.anyMayMatch(stretch.constructs() == 0 ? withoutConstructs : all, clues)) {
                candidates.byStart.put(stretch.start(), new Candidate(stretch.end(), clues));
            }
        }
        return candidates;
    }
}

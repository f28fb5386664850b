package dev.bitlint.scan.gate;

import dev.bitlint.api.Subscription;
import dev.bitlint.source.Sketch;
import dev.bitlint.source.sieve.Outline;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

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
            return !sketch.isResolved() || Probe.anyMayMatch(probes, clues, new Operations(sketch));
        }

        /** The positions of the subscribers that its tokens leave room for. The others would be shown nothing. */
        public BitSet subscribers() {
            BitSet found = new BitSet();
            for (int number = 0; number < bySubscriber.size(); number++) {
                found.set(number, Probe.anyMayMatch(bySubscriber.get(number), clues));
            }
            return found;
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

    private final NameTests names = new NameTests();
    private final List<List<Probe>> bySubscriber;
    private final List<Probe> probes;

    /**
     * @param subscriptions those of each subscriber
     * @param sources all that calls may lead to, if that is known. It tells which names may be those of wanted methods
     */
    public Gate(List<List<Subscription>> subscriptions, Optional<List<Outline>> sources) {
        bySubscriber = subscriptions.stream()
                .map(own -> Probe.all(own, names, sources))
                .toList();
        probes = bySubscriber.stream().flatMap(List::stream).toList();
    }

    /** One that lets every member pass, for every subscriber. */
    public static Gate open(int subscribers) {
        return new Gate(Collections.nCopies(subscribers, List.of(Subscription.routine())), Optional.empty());
    }

    /** The first stage. */
    public Candidates candidatesIn(Outline outline) {
        Candidates candidates = new Candidates();
        for (Outline.Stretch stretch : outline.stretches()) {
            Clues clues = new Clues(stretch, names);
            if (Probe.anyMayMatch(probes, clues)) {
                candidates.byStart.put(stretch.start(), new Candidate(stretch.end(), clues));
            }
        }
        return candidates;
    }
}

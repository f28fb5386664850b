package dev.bitlint.scan.gate;

import dev.bitlint.api.Subscription;
import dev.bitlint.source.Sketch;
import dev.bitlint.source.sieve.Outline;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Says in which members some subscription may match: first by their tokens, and then by their resolved operations. Each
 * stage leaves out the conditions that it cannot judge, so a member with a matching node always passes. Thread-safe.
 */
public final class Gate {
    private record Candidate(int end, Clues clues) {}

    /** The stretches of one file whose tokens passed. */
    public final class Candidates {
        private final NavigableMap<Integer, Candidate> byStart = new TreeMap<>();

        private Candidates() {}

        public boolean isEmpty() {
            return byStart.isEmpty();
        }

        /** The second stage for the member at an offset, if it passed the first. */
        public Optional<Predicate<Sketch>> at(int offset) {
            Map.Entry<Integer, Candidate> last = byStart.floorEntry(offset);
            if (last == null || offset >= last.getValue().end()) {
                return Optional.empty();
            }
            Clues clues = last.getValue().clues();
            return Optional.of(
                    sketch -> !sketch.isResolved() || Probe.anyMayMatch(probes, clues, new Operations(sketch)));
        }
    }

    private final NameTests names = new NameTests();
    private final List<Probe> probes;

    /** @param sources all that calls may lead to, if that is known. It tells which names may be those of wanted methods */
    public Gate(List<Subscription> subscriptions, Optional<List<Outline>> sources) {
        probes = Probe.all(subscriptions, names, sources);
    }

    /** One that lets every member pass. */
    public static Gate open() {
        return new Gate(List.of(Subscription.routine()), Optional.empty());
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

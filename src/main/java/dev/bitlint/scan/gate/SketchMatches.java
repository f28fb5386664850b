package dev.bitlint.scan.gate;

import dev.bitlint.api.Condition;
import dev.bitlint.source.Sketch;
import java.util.Arrays;
import java.util.IdentityHashMap;

/** Finds the operations of one sketch that subscriptions may match. */
final class SketchMatches {
    /** Past so many pairs of operations, they are taken to nest as they should. */
    private static final long MOST_PAIRS = 10_000;

    private final Sketch.Operation[] none = {};
    private final Probes probes;
    private final Clues clues;
    private final Sketch.Operation[] operations;
    private final long[] constructs;
    private final IdentityHashMap<Probe, Sketch.Operation[]> matches = new IdentityHashMap<>();
    private long present;

    SketchMatches(Sketch sketch, Clues clues, Probes probes) {
        this.probes = probes;
        this.clues = clues;
        operations = sketch.operations()
                .toArray(new Sketch.Operation[sketch.operations().size()]);
        constructs = new long[operations.length];
        for (int at = 0; at < operations.length; at++) {
            constructs[at] = operations[at].construct().bit();
            present |= constructs[at];
        }
    }

    boolean mayHaveAny(Probe[] alternatives) {
        for (Probe probe : alternatives) {
            if (probe.constructs == Constructs.NONE ? mayBeAnywhere(probe) : of(probe).length > 0) {
                return true;
            }
        }
        return false;
    }

    /** For nodes that are no operations, so that their places are not known. */
    private boolean mayBeAnywhere(Probe probe) {
        for (Probe.Step near : probe.neighbours) {
            if (!mayHaveAny(near.alternatives())) {
                return false;
            }
        }
        return probe.mayBeNamedIn(clues);
    }

    private Sketch.Operation[] of(Probe probe) {
        if (!probe.mayMatch(present) || !probe.mayBeSpeltIn(clues)) {
            return none;
        }
        Sketch.Operation[] found = matches.get(probe);
        if (found == null) {
            found = search(probe);
            matches.put(probe, found);
        }
        return found;
    }

    private Sketch.Operation[] search(Probe probe) {
        Sketch.Operation[] found = none;
        int count = 0;
        for (int at = 0; at < operations.length; at++) {
            if ((probe.constructs & constructs[at]) != 0 && SketchConditions.mayHold(probe, operations[at], probes)) {
                found = count < found.length ? found : Arrays.copyOf(found, 2 * count + 1);
                found[count++] = operations[at];
            }
        }
        for (int at = 0; at < probe.neighbours.length && count > 0; at++) {
            count = keepBeside(probe.neighbours[at], found, count);
        }
        return count == 0 || !probe.mayBeNamedIn(clues) ? none : Arrays.copyOf(found, count);
    }

    /** Moves those that have the neighbour to the front, and counts them. */
    private int keepBeside(Probe.Step near, Sketch.Operation[] found, int count) {
        Condition.Relation relation = ((Condition.Near) near.condition()).relation();
        if (relation == Condition.Relation.SAME_ROUTINE) {
            return mayHaveAny(near.alternatives()) ? count : 0;
        }
        int kept = 0;
        for (Probe alternative : near.alternatives()) {
            Sketch.Operation[] others = alternative.constructs == Constructs.NONE ? none : of(alternative);
            if ((alternative.constructs == Constructs.NONE && mayBeAnywhere(alternative))
                    || (long) others.length * count > MOST_PAIRS) {
                return count;
            }
            for (int at = kept; at < count; at++) {
                Sketch.Operation match = found[at];
                if (nestsWithAny(match, relation == Condition.Relation.WITHIN, others)) {
                    found[at] = found[kept];
                    found[kept++] = match;
                }
            }
        }
        return kept;
    }

    private static boolean nestsWithAny(Sketch.Operation match, boolean isInner, Sketch.Operation[] others) {
        for (Sketch.Operation other : others) {
            if (isInner ? other.contains(match) : match.contains(other)) {
                return true;
            }
        }
        return false;
    }
}

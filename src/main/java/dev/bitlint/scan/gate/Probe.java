package dev.bitlint.scan.gate;

import dev.bitlint.api.Condition;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Node;
import dev.bitlint.source.sieve.Construct;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A subscription as the gate's stages read it, with the test of the first. It holds arrays, as the stages' loops are hot. */
final class Probe {
    private static final long WITHOUT_TOKEN =
            Construct.CONVERSION.bit() | Construct.CONSTANT.bit() | Construct.CALL.bit() | Construct.RETURN.bit();

    /** A condition, with the probes of the subscriptions that it names. */
    @SuppressWarnings("ArrayRecordComponent")
    record Step(Condition condition, Probe[] alternatives) {}

    final int number;
    final Class<? extends Node> kind;
    final long constructs;
    final Step[] steps;

    /** The steps that ask for another match in the same routine. */
    final Step[] neighbours;

    private final long names;

    /** An identifier that the file must have. */
    private final @Nullable String inFile;

    Probe(Subscription subscription, Probes probes) {
        number = probes.nextNumber();
        kind = subscription.kind();
        constructs = Constructs.of(subscription);
        steps = new Step[subscription.conditions().size()];
        long named = 0;
        String identifier = null;
        for (int at = 0; at < steps.length; at++) {
            Condition condition = subscription.conditions().get(at);
            steps[at] = new Step(condition, probes.of(alternativesOf(condition)));
            named |= probes.nameTestFor(steps[at], subscription);
            if (condition instanceof Condition.InFileMentioning wanted) {
                identifier = wanted.identifier();
                probes.wantInFile(identifier);
            }
        }
        inFile = identifier;
        names = named;
        neighbours = Arrays.stream(steps)
                .filter(step -> step.condition() instanceof Condition.Near)
                .toArray(Step[]::new);
    }

    private static List<Subscription> alternativesOf(Condition condition) {
        if (condition instanceof Condition.Near near) {
            return near.alternatives();
        }
        return condition instanceof Condition.Calling calling ? calling.alternatives() : List.of();
    }

    /** Whether it has to read a member's names, which costs far more than its constructs. */
    boolean readsNames() {
        return names != 0
                || Arrays.stream(neighbours)
                        .flatMap(near -> Arrays.stream(near.alternatives()))
                        .anyMatch(Probe::readsNames);
    }

    boolean mayBeAmong(long present) {
        return constructs == Constructs.NONE || (constructs & present) != 0;
    }

    /** Whether these constructs leave room for a match and for its neighbours. */
    boolean mayMatch(long present) {
        if (!mayBeAmong(present)) {
            return false;
        }
        for (Step near : neighbours) {
            boolean isMet = false;
            for (Probe alternative : near.alternatives()) {
                isMet = isMet || alternative.mayMatch(present);
            }
            if (!isMet) {
                return false;
            }
        }
        return true;
    }

    boolean mayBeNamedIn(Clues clues) {
        return (inFile == null || clues.mayBeInFile(inFile)) && clues.meetsAll(names);
    }

    static boolean anyMayMatch(Probe[] probes, Clues clues) {
        for (Probe probe : probes) {
            if (probe.mayMatch(clues)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayMatch(Clues clues) {
        if (!mayBeAmong(clues.constructs() | WITHOUT_TOKEN)) {
            return false;
        }
        for (Step near : neighbours) {
            if (!anyMayMatch(near.alternatives(), clues)) {
                return false;
            }
        }
        return mayBeNamedIn(clues);
    }
}

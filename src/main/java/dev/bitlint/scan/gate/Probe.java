package dev.bitlint.scan.gate;

import dev.bitlint.api.Condition;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Node;
import dev.bitlint.source.sieve.Construct;
import java.util.Arrays;
import java.util.List;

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

    /** Whether only a routine's body can match. */
    final boolean isBody;

    private final long namesInFile;

    Probe(Subscription subscription, Probes probes) {
        number = probes.nextNumber();
        kind = subscription.kind();
        constructs = Constructs.of(subscription);
        steps = new Step[subscription.conditions().size()];
        long named = 0;
        long inFile = 0;
        for (int at = 0; at < steps.length; at++) {
            Condition condition = subscription.conditions().get(at);
            steps[at] = new Step(condition, probes.of(alternativesOf(condition)));
            named |= probes.nameTestFor(steps[at], subscription);
            if (condition instanceof Condition.InFileMentioning wanted) {
                inFile |= probes.testFor(wanted.identifier());
            }
        }
        isBody = subscription.conditions().stream().anyMatch(Condition.IsBody.class::isInstance);
        namesInFile = inFile;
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

    /** Whether it may have to look into a member's callees, which costs far more than the member's own tokens. */
    boolean readsCallees() {
        return Arrays.stream(steps)
                .anyMatch(step -> step.condition() instanceof Condition.Calling
                        || Arrays.stream(step.alternatives()).anyMatch(Probe::readsCallees));
    }

    /** Whether a member can have a match with no operator, cast, loop or other construct among its tokens. */
    boolean needsNoConstruct() {
        return mayMatch(WITHOUT_TOKEN);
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

    /** The part of {@link #mayBeNamedIn} that costs nothing. */
    boolean mayBeSpeltIn(Clues clues) {
        return clues.fileMayMeetAll(namesInFile) && clues.mayMeetAll(names);
    }

    boolean mayBeNamedIn(Clues clues) {
        return mayBeSpeltIn(clues) && clues.meetsAll(names);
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
        if (!mayBeAmong(clues.stretch().constructs() | WITHOUT_TOKEN) || !mayBeSpeltIn(clues)) {
            return false;
        }
        for (Step near : neighbours) {
            if (!anyMayMatch(near.alternatives(), clues)) {
                return false;
            }
        }
        return clues.meetsAll(names);
    }
}

package dev.bitlint.api;

import dev.bitlint.analysis.Flow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Holds errors and warnings up against the rest of the program. Their rules are run again with all callers and writers
 * in view, so no rule needs to know of other files, and code without a finding pays nothing for them.
 */
final class Confirmation {
    private Confirmation() {}

    /**
     * Drops the faults that no caller can bring about, makes notes of those that only a caller out of sight could, and
     * errors of those that a caller does.
     */
    static List<Draft> of(List<Draft> drafts, Flow flow, BiFunction<Draft, Flow, List<Draft>> rerun) {
        List<Draft> kept = new ArrayList<>();
        for (Draft draft : drafts) {
            Function<Flow, List<Draft>> again = other -> rerun.apply(draft, other);
            if (draft.isSwitchedOff(flow)) {
                continue;
            }
            if (!draft.isFault()) {
                kept.add(draft);
            } else if (isAmong(draft, again.apply(flow.wholeProgram(true)))) {
                kept.add(Callers.blame(draft, flow, again).orElse(draft));
            } else if (isAmong(draft, again.apply(flow.wholeProgram(false)))) {
                draft.soften("the scanned code keeps clear of this, but other code can call it too");
                kept.add(draft);
            }
        }
        return kept;
    }

    private static boolean isAmong(Draft draft, List<Draft> others) {
        return others.stream().anyMatch(other -> other.isFault() && other.overlaps(draft));
    }
}

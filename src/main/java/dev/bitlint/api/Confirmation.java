package dev.bitlint.api;

import dev.bitlint.analysis.Flow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Holds errors and warnings up against the rest of the program. Their rules are run again with all callers and writers
 * in view, so no rule needs to know of other files, and code without a finding pays nothing for them.
 */
final class Confirmation {
    private Confirmation() {}

    /** Drops the faults that no caller can bring about, and makes notes of those that only a caller out of sight could. */
    static void settle(List<Draft> drafts, Flow flow, BiFunction<Rule, Flow, List<Draft>> rerun) {
        Map<Rule, List<Draft>> byAllCallers = new HashMap<>();
        Map<Rule, List<Draft>> byAnyCaller = new HashMap<>();
        for (Draft draft : List.copyOf(drafts)) {
            if (draft.isSwitchedOff(flow)) {
                drafts.remove(draft);
            } else if (draft.isFault()
                    && !isAmong(
                            draft,
                            byAllCallers.computeIfAbsent(
                                    draft.rule(), rule -> rerun.apply(rule, flow.wholeProgram(true))))) {
                if (isAmong(
                        draft,
                        byAnyCaller.computeIfAbsent(
                                draft.rule(), rule -> rerun.apply(rule, flow.wholeProgram(false))))) {
                    draft.soften("the scanned code keeps clear of this, but other code can call it too");
                } else {
                    drafts.remove(draft);
                }
            }
        }
    }

    private static boolean isAmong(Draft draft, List<Draft> others) {
        return others.stream().anyMatch(other -> other.isFault() && other.overlaps(draft));
    }
}

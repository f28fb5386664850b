package dev.bitlint.api;

import dev.bitlint.analysis.Flow;
import dev.bitlint.finding.Finding;
import dev.bitlint.ir.Routine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;

/** Shows a routine to rules, and gathers what they report. Thread-safe. */
public final class Checker {
    private final List<Rule> rules;
    private final int release;

    public Checker(List<Rule> rules, int release) {
        this.rules = rules;
        this.release = release;
    }

    /**
     * Runs all its rules.
     *
     * @param path that of the routine's file, as reports spell it
     * @param shown for each rule's number, the positions of the nodes that its subscriptions match
     */
    public List<Finding> run(String path, Routine routine, Flow flow, IntFunction<BitSet> shown) {
        List<Draft> drafts = new ArrayList<>();

        for (int number = 0; number < rules.size(); number++) {
            Rule rule = rules.get(number);
            Check check = new Check(rule, flow, release, drafts);
            BitSet matches = shown.apply(number);
            for (int at = matches.nextSetBit(0); at >= 0; at = matches.nextSetBit(at + 1)) {
                int before = drafts.size();
                rule.check(routine.nodes().get(at), check);
                for (int made = before; made < drafts.size(); made++) {
                    drafts.get(made).madeAt(routine.nodes().get(at));
                }
            }
        }
        if (drafts.isEmpty()) {
            return List.of();
        }
        List<Draft> kept = oneForEachFault(Confirmation.of(drafts, flow, this::rerun));
        Offers.settle(routine, kept, draft -> rerun(draft, flow.strict()));
        return kept.stream().map(draft -> draft.toFinding(path)).toList();
    }

    /** What a draft's rule reports at the same node when it is given another flow. */
    private List<Draft> rerun(Draft draft, Flow flow) {
        List<Draft> drafts = new ArrayList<>();
        draft.rule().check(draft.origin(), new Check(draft.rule(), flow, release, drafts));
        return drafts;
    }

    private static List<Draft> oneForEachFault(List<Draft> drafts) {
        List<Draft> kept = new ArrayList<>();
        for (Draft draft : drafts) {
            if (kept.stream().noneMatch(earlier -> earlier.replaces(draft, true))) {
                kept.removeIf(earlier -> draft.replaces(earlier, false));
                kept.add(draft);
            }
        }
        return kept;
    }
}

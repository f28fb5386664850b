package dev.bitlint.api;

import dev.bitlint.analysis.Flow;
import dev.bitlint.finding.Finding;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import java.util.ArrayList;
import java.util.List;

/** Shows a routine to rules, and gathers what they report. */
public final class Checker {
    private Checker() {}

    /** The {@code path} is that of the routine's file, as reports spell it. */
    public static List<Finding> run(String path, Routine routine, List<Rule> rules, Flow flow, int release) {
        List<Draft> drafts = new ArrayList<>();
        Node[] nodes = routine.nodes().toArray(new Node[0]);
        for (Rule rule : rules) {
            Check check = new Check(rule, flow, release, drafts);
            for (Node node : nodes) {
                rule.check(node, check);
            }
        }
        return drafts.isEmpty()
                ? List.of()
                : oneForEachFault(drafts).stream()
                        .map(draft -> draft.toFinding(path))
                        .toList();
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

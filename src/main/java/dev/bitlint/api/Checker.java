package dev.bitlint.api;

import dev.bitlint.analysis.Flow;
import dev.bitlint.finding.Finding;
import dev.bitlint.ir.Routine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Shows a routine to rules, and gathers what they report. Thread-safe. */
public final class Checker {
    private final List<Rule> rules;
    private final List<List<Subscription>> subscriptions;
    private final int release;

    public Checker(List<Rule> rules, int release) {
        this.rules = rules;
        this.release = release;
        subscriptions = rules.stream().map(Rule::subscriptions).toList();
    }

    /** Those of all its rules. */
    public List<Subscription> subscriptions() {
        return subscriptions.stream().flatMap(List::stream).toList();
    }

    /** The {@code path} is that of the routine's file, as reports spell it. */
    public List<Finding> run(String path, Routine routine, Flow flow) {
        List<Draft> drafts = new ArrayList<>();
        for (int number = 0; number < rules.size(); number++) {
            check(number, routine, flow, drafts);
        }
        if (!drafts.isEmpty()) {
            Confirmation.settle(
                    drafts, flow, (rule, wider) -> check(rules.indexOf(rule), routine, wider, new ArrayList<>()));
        }
        if (drafts.isEmpty()) {
            return List.of();
        }
        List<Draft> kept = oneForEachFault(drafts);
        Offers.settle(routine, kept, rule -> check(rules.indexOf(rule), routine, flow.strict(), new ArrayList<>()));
        return kept.stream().map(draft -> draft.toFinding(path)).toList();
    }

    /** Adds what one rule reports to the drafts, and returns them. */
    private List<Draft> check(int number, Routine routine, Flow flow, List<Draft> drafts) {
        Rule rule = rules.get(number);
        Check check = new Check(rule, flow, release, drafts);
        BitSet matches = Subscription.matchesOf(subscriptions.get(number), routine);
        for (int at = matches.nextSetBit(0); at >= 0; at = matches.nextSetBit(at + 1)) {
            rule.check(routine.nodes().get(at), check);
        }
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

package dev.bitlint.rules;

import dev.bitlint.finding.Finding;
import dev.bitlint.flow.Flow;
import dev.bitlint.flow.tree.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One file under inspection: what rules can ask about it, and what they have found. */
public final class Check {
    private final Flow flow;
    private final List<Finding> findings = new ArrayList<>();

    private Check(Flow flow) {
        this.flow = flow;
    }

    /** Runs each rule on the routines that it is listed for, all of one file. */
    public static List<Finding> run(String path, Map<Routine, List<Rule>> work, Flow flow, int release) {
        Check check = new Check(flow);
        work.forEach((routine, rules) ->
                routine.nodes().forEach(node -> rules.forEach(rule -> rule.check(node, check))));
        return check.findings;
    }

    public Flow flow() {
        return flow;
    }
}

package dev.bitlint.api;

import dev.bitlint.analysis.Flow;
import dev.bitlint.finding.Severity;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Node;
import java.util.List;
import java.util.Optional;

/** One routine under inspection by one rule: what the rule can ask, and where it reports. */
public final class Check {
    private final Rule rule;
    private final Flow flow;
    private final int release;
    private final List<Draft> drafts;

    Check(Rule rule, Flow flow, int release, List<Draft> drafts) {
        this.rule = rule;
        this.flow = flow;
        this.release = release;
        this.drafts = drafts;
    }

    public Flow flow() {
        return flow;
    }

    /** Whether a fix may call what Java 8 added, such as {@code Math.floorMod}. */
    public boolean hasJava8() {
        return release >= 8;
    }

    /** An error if the rule is sure and has a witness that every guard is known to let through, and otherwise a warning. */
    public Draft fault(Node node, String message, boolean sure, Optional<Witness> witness) {
        return report(
                        sure && witness.filter(Witness::isCertain).isPresent() ? Severity.ERROR : Severity.WARNING,
                        node,
                        message)
                .witness(witness)
                .asFault();
    }

    public Draft warning(Node node, String message) {
        return report(Severity.WARNING, node, message);
    }

    public Draft note(Node node, String message) {
        return report(Severity.NOTE, node, message);
    }

    private Draft report(Severity severity, Node node, String message) {
        Draft draft = new Draft(rule, severity, node, message);
        drafts.add(draft);
        return draft;
    }
}

package dev.bitlint.api;

import dev.bitlint.api.edit.Changes;
import dev.bitlint.api.edit.Regions;
import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.api.validation.Objection;
import dev.bitlint.api.validation.Proposal;
import dev.bitlint.api.validation.Verdict;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.finding.Region;
import dev.bitlint.finding.Severity;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.signs.Negativity;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A finding that a rule is still adding to. */
public final class Draft {

    private final Rule rule;
    private final Severity severity;
    private final Routine routine;
    private final Unit unit;
    private final int start;
    private int end;
    private final String message;
    private final List<String> evidence = new ArrayList<>();
    private final List<Site> explained = new ArrayList<>();
    private @Nullable Witness witness;
    private @Nullable Proposal proposal;
    private @Nullable Fix fix;

    Draft(Rule rule, Severity severity, Node node, String message) {
        this.rule = rule;
        this.severity = severity;
        this.routine = node.routine();
        this.unit = routine.unit();
        this.start = node.site().start();
        this.end = node.site().end();
        this.message = message;
    }

    /** Stretches the finding to the end of a later statement. */
    public Draft through(Node last) {
        end = last.site().end();
        return this;
    }

    public Draft because(String reason) {
        evidence.add(reason);
        return this;
    }

    /** Adds "{@code claim} because of line 7: ...", naming the type if the proof is in another file. */
    public Draft because(String claim, Node proof) {

        String file = proof.routine().unit().equals(unit)
                ? ""
                : " of " + proof.routine().owner().simpleName();
        return because(claim + " because of line " + proof.line() + file + ": " + Quotes.quote(proof));
    }

    /** Says why a value is expected to be negative. */
    public Draft because(Expr value, Negativity reason) {
        String claim = Quotes.quote(value) + " " + reason.kind().description();
        return reason.kind() == Negativity.Kind.OPEN || reason.source().is(value.written())
                ? because(claim)
                : because(claim, reason.source());
    }

    public Draft witness(Optional<Witness> shown) {
        witness = shown.orElse(null);
        return this;
    }

    /** For edits that change a result on purpose. A note can have them only if its witness shows a wrong one. */
    public Draft repair(UnaryOperator<Rewrite> edits) {
        return fix(Fix.Kind.REPAIR, edits);
    }

    /**
     * For edits proven to change no result, side effect or exception. The rule is then run again on a flow that assumes
     * nothing, and what it proposes there is what counts.
     */
    public Draft equivalent(UnaryOperator<Rewrite> edits) {
        return fix(Fix.Kind.EQUIVALENT, edits);
    }

    /** The fix is offered only if it passes validation. Edits that change nothing make none. */
    public Draft fix(Fix.Kind kind, UnaryOperator<Rewrite> edits) {
        Rewrite rewrite = edits.apply(new Rewrite(routine));
        proposal = rewrite.isEmpty() ? null : new Proposal(kind, rewrite);
        return this;
    }

    /** Says that what other rules report within this node is the same fault. */
    public Draft explains(Node node) {
        explained.add(node.site());
        return this;
    }

    /** Whether this finding makes another needless. Of two on the same code the louder stays, or else the one that {@code isFirst}. */
    boolean replaces(Draft other, boolean isFirst) {
        if (start == other.start && end == other.end) {
            return severity == other.severity ? isFirst : severity.isAtLeast(other.severity);
        }
        return !rule.equals(other.rule)
                && (severity != Severity.NOTE || other.severity == Severity.NOTE)
                && explained.stream().anyMatch(site -> site.start() <= other.start && other.end <= site.end());
    }

    Rule rule() {
        return rule;
    }

    /** Two runs of a rule mean the same fault by drafts with the same span. */
    Changes.Span span() {
        return new Changes.Span(start, end);
    }

    Optional<Proposal> proposal() {
        return Optional.ofNullable(proposal);
    }

    boolean saysResultIsWrong() {
        return severity != Severity.NOTE || witness != null;
    }

    void settle(Verdict verdict) {
        if (verdict instanceof Proposal passed) {
            fix = passed.rewrite().toFix(passed.kind(), start, end);
        } else {
            because(((Objection) verdict).sentence());
        }
    }

    Finding toFinding(String path) {
        Region region = Regions.of(unit, start, end);
        return new Finding(
                rule.id(),
                severity,
                path,
                routine.signature(),
                region,
                Regions.linesOf(unit, region),
                message,
                List.copyOf(evidence),
                witness,
                fix);
    }
}

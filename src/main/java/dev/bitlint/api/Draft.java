package dev.bitlint.api;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.edit.Changes;
import dev.bitlint.api.edit.Regions;
import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.api.validation.Objection;
import dev.bitlint.api.validation.Proposal;
import dev.bitlint.api.validation.Verdict;
import dev.bitlint.finding.Evidence;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.finding.Region;
import dev.bitlint.finding.Severity;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Unit;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A finding that a rule is still adding to. */
public final class Draft {

    private record Reason(String text, @Nullable Node proof, List<String> drawing) {}

    private final Rule rule;
    private Severity severity;
    private final Node node;
    private final Routine routine;
    private final Unit unit;
    private final int start;
    private int end;
    private final String message;
    private final List<Reason> reasons = new ArrayList<>();
    private final List<Site> explained = new ArrayList<>();
    private final List<Node> suspects = new ArrayList<>();
    private boolean concernsUnseenCallers;
    private boolean wasReportedAsFault;
    private Node origin;
    private @Nullable Witness witness;
    private @Nullable Proposal proposal;
    private @Nullable Fix fix;

    Draft(Rule rule, Severity severity, Node node, String message) {
        this.rule = rule;
        this.severity = severity;
        this.node = node;
        this.origin = node;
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
        reasons.add(new Reason(reason, null, List.of()));
        return this;
    }

    /** Adds a reason with lines that reports show below it in a fixed-width font. */
    public Draft drawing(String caption, List<String> lines) {
        reasons.add(new Reason(caption, null, List.copyOf(lines)));
        return this;
    }

    /** Adds "{@code claim} because of line 7: ...", naming the type if the proof is in another file. */
    public Draft because(String claim, Node proof) {

        String file = proof.routine().unit().equals(unit)
                ? ""
                : " of " + proof.routine().owner().simpleName();
        reasons.add(new Reason(
                claim + " because of line " + proof.line() + file + ": " + Quotes.quote(proof), proof, List.of()));
        return this;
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

    /** Says that the fault is in what the code offers to callers out of sight, so that those in sight do not excuse it. */
    public Draft forUnseenCallers() {
        concernsUnseenCallers = true;
        return this;
    }

    /** Says that what other rules report within this node is the same fault. */
    public Draft explains(Node node) {
        explained.add(node.site());
        return this;
    }

    /** Says that another rule's error or warning within this code, if there is one, is the same fault and says it better. */
    public Draft yieldsWithin(Node code) {
        suspects.add(code);
        return this;
    }

    private boolean yieldsTo(Draft other) {
        return other.isFault()
                && other.suspects.isEmpty()
                && suspects.stream().anyMatch(code -> code.contains(other.node));
    }

    /** Whether this finding makes another needless. Of two on the same code the louder stays, or else the one that {@code isFirst}. */
    boolean replaces(Draft other, boolean isFirst) {
        if (yieldsTo(other) || other.yieldsTo(this)) {
            return other.yieldsTo(this);
        } else if (start == other.start && end == other.end) {
            return severity == other.severity ? isFirst : severity.isAtLeast(other.severity);
        }
        return !rule.equals(other.rule)
                && (severity != Severity.NOTE || other.severity == Severity.NOTE)
                && explained.stream().anyMatch(site -> site.start() <= other.start && other.end <= site.end());
    }

    /** Whether a condition that is worked out from constants keeps every run away. A plain flag may be there to be flipped. */
    boolean isSwitchedOff(Flow flow) {
        return flow.guardsAt(node).stream().anyMatch(guard -> {
            Term test = guard.test().definition(Reach.PROGRAM);
            return guard.test().variable().orElse(null) instanceof Field field
                    && field.isStaticFinal()
                    && !(test.expression() instanceof Expr.Literal)
                    && !test.value().contains(guard.holds() ? 1 : 0);
        });
    }

    /** Marks one that more knowledge of its inputs could make an error. */
    Draft asFault() {
        wasReportedAsFault = true;
        return this;
    }

    boolean mayBeError() {
        return wasReportedAsFault && witness != null;
    }

    /** A fix must serve every caller, so it is taken from a run of the rule that knew of none. */
    Draft withFixOf(Draft general) {
        proposal = general.proposal;
        origin = general.origin;
        return this;
    }

    /** The node that the rule was shown when it made this. */
    Node origin() {
        return origin;
    }

    void madeAt(Node shown) {
        origin = shown;
    }

    /** That of an error, which always has one. */
    Witness witness() {
        return Objects.requireNonNull(witness);
    }

    boolean isError() {
        return severity == Severity.ERROR;
    }

    boolean isFault() {
        return severity != Severity.NOTE;
    }

    boolean overlaps(Draft other) {
        return unit.equals(other.unit) && start < other.end && other.start < end;
    }

    void soften(String reason) {
        if (!concernsUnseenCallers) {
            severity = Severity.NOTE;
            because(reason);
        }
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
                reasons.stream()
                        .map(reason -> new Evidence(reason.text(), locate(reason.proof(), path), reason.drawing()))
                        .toList(),
                witness,
                fix);
    }

    /** Another file's path is spelt from that of the finding's own. */
    private Evidence.@Nullable Location locate(@Nullable Node proof, String path) {
        if (proof == null) {
            return null;
        }
        Unit file = proof.routine().unit();
        String spelt = file.equals(unit)
                ? path
                : Path.of(path)
                        .resolve(unit.path().relativize(file.path()))
                        .normalize()
                        .toString()
                        .replace(File.separatorChar, '/');
        return new Evidence.Location(
                spelt, Regions.of(file, proof.site().start(), proof.site().end()));
    }
}

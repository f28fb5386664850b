package dev.bitlint.api.edit;

import dev.bitlint.finding.Edit;
import dev.bitlint.finding.Fix;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** The text edits of one fix, each as small as it can be. */
public final class Rewrite {
    private static final int LONGEST_PREVIEW = 240;
    private static final Pattern COMMENT = Pattern.compile("//[^\\r\\n]*|/\\*.*?\\*/", Pattern.DOTALL);

    private record Change(int start, int end, String text) {}

    private final Unit unit;
    private final List<Change> changes = new ArrayList<>();

    public Rewrite(Unit unit) {
        this.unit = unit;
    }

    public Rewrite replace(Expr expression, Code code) {
        Site site = expression.site();
        return replace(site.start(), site.end(), code.inPlaceOf(expression));
    }

    /** Unlike {@link #replace(Expr, Code)}, this adds no brackets. */
    public Rewrite replace(Node node, String text) {
        return replace(node.site().start(), node.site().end(), text);
    }

    public Rewrite replace(int start, int end, String text) {
        String old = unit.text().substring(start, end);
        int kept = old.isEmpty() ? -1 : text.indexOf(old);
        if (kept >= 0) {
            return insert(start, text.substring(0, kept)).insert(end, text.substring(kept + old.length()));
        }
        int prefix = 0;
        int shorter = Math.min(old.length(), text.length());
        while (prefix < shorter && old.charAt(prefix) == text.charAt(prefix)) {
            prefix++;
        }
        int suffix = 0;
        while (suffix < shorter - prefix
                && old.charAt(old.length() - 1 - suffix) == text.charAt(text.length() - 1 - suffix)) {
            suffix++;
        }
        changes.add(new Change(start + prefix, end - suffix, text.substring(prefix, text.length() - suffix)));
        return this;
    }

    public Rewrite insert(int offset, String text) {
        if (!text.isEmpty()) {
            changes.add(new Change(offset, offset, text));
        }
        return this;
    }

    public Rewrite bracket(int start, int end) {
        return insert(start, "(").insert(end, ")");
    }

    /** Swaps an operator, in either spelling, and brackets whatever would otherwise bind differently. */
    public Rewrite replaceOperator(Expr.Binary operation, Operator operator) {
        Expr left = operation.left().written();
        Expr right = operation.right().written();
        if (!operation.isCompound()) {
            if (Code.needsBrackets(operator.precedence(), operation)) {
                bracket(operation.site().start(), operation.site().end());
            }
            bracketBelow(operator.precedence(), left);
            bracketBelow(operator.precedence() + 1, right);
        }
        int gap = left.site().outerEnd();
        String between = COMMENT.matcher(unit.text().substring(gap, right.site().outerStart()))
                .replaceAll(comment -> " ".repeat(comment.group().length()));
        int at = gap + between.indexOf(operation.operator().symbol());
        return replace(at, at + operation.operator().symbol().length(), operator.symbol());
    }

    private void bracketBelow(int precedence, Expr operand) {
        if (!operand.site().isBracketed() && Code.precedenceOf(operand) < precedence) {
            bracket(operand.site().start(), operand.site().end());
        }
    }

    public boolean isEmpty() {
        return changes.isEmpty();
    }

    /** The fix for a finding that covers {@code start} to {@code end}. One that drops a comment is never equivalent. */
    public Fix toFix(Fix.Kind kind, int start, int end) {
        List<Change> sorted = merged();
        int from = sorted.get(0).start();
        int to = sorted.get(sorted.size() - 1).end();

        String before = unit.text().substring(Math.min(start, from), Math.max(end, to));
        String after = edited(sorted, Math.min(start, from), Math.max(end, to));
        boolean keepsComments = COMMENT.matcher(before).results().allMatch(comment -> after.contains(comment.group()));
        List<Edit> edits = sorted.stream()
                .map(change -> new Edit(Regions.of(unit, change.start(), change.end()), change.text()))
                .toList();
        // Of a finding that spans lines, only those that change are worth showing.
        String preview = after.lines().count() <= 1
                ? after.strip()
                : edited(sorted, Regions.lineStart(unit, from), Regions.lineEnd(unit, to))
                        .stripIndent()
                        .strip();
        return new Fix(
                keepsComments ? kind : Fix.Kind.REPAIR,
                preview.length() > LONGEST_PREVIEW ? preview.substring(0, LONGEST_PREVIEW) + " ..." : preview,
                edits);
    }

    private String edited(List<Change> sorted, int from, int to) {
        StringBuilder text = new StringBuilder();
        int copied = from;
        for (Change change : sorted) {
            text.append(unit.text(), copied, change.start()).append(change.text());
            copied = change.end();
        }
        return text.append(unit.text(), copied, to).toString();
    }

    /** In order, with changes that touch made into one. */
    private List<Change> merged() {
        List<Change> merged = new ArrayList<>();
        for (Change change : changes.stream()
                .sorted(Comparator.comparingInt(Change::start).thenComparingInt(Change::end))
                .toList()) {
            int last = merged.size() - 1;
            if (last >= 0 && merged.get(last).end() == change.start()) {
                merged.set(
                        last,
                        new Change(
                                merged.get(last).start(),
                                change.end(),
                                merged.get(last).text() + change.text()));
            } else {
                merged.add(change);
            }
        }
        return merged;
    }
}

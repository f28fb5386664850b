package dev.bitlint.api.edit;

import dev.bitlint.api.edit.Changes.Change;
import dev.bitlint.api.edit.Changes.Span;
import dev.bitlint.finding.Edit;
import dev.bitlint.finding.Fix;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Unit;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The text edits of one fix, each as small as it can be. They may lie in several members of one file. */
public final class Rewrite {
    private static final Pattern ONLY_BRACKETS = Pattern.compile("[()\\s]*");

    private final Unit unit;
    private final Set<Routine> routines = new LinkedHashSet<>();
    private final List<Change> changes = new ArrayList<>();
    private final List<Span> meant = new ArrayList<>();

    /** Edits that are given by offsets belong to this routine, or to one that another edit or {@link #alsoIn} names. */
    public Rewrite(Routine routine) {
        unit = routine.unit();
        routines.add(routine);
    }

    public Rewrite alsoIn(Routine routine) {
        routines.add(routine);
        return this;
    }

    /** Adds the brackets that the new code needs, and takes away those that would hold a mere name, number or call. */
    public Rewrite replace(Expr expression, Code code) {
        Site site = expression.site();
        alsoIn(expression.routine());
        if (code.isPrimary()) {
            unbracket(expression);
        }
        String text = code.inPlaceOf(expression);
        return replace(site.start(), site.end(), (text.startsWith("(") ? "" : separatorAt(site.start() - 1)) + text);
    }

    /** Unlike {@link #replace(Expr, Code)}, this adds no brackets. */
    public Rewrite replace(Node node, String text) {
        return alsoIn(node.routine()).replace(node.site().start(), node.site().end(), text);
    }

    public Rewrite replace(int start, int end, String text) {
        String old = unit.text().substring(start, end);
        if (old.equals(text)) {
            return this;
        }
        meant.add(new Span(start, end));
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
            meant.add(new Span(offset, offset));
            changes.add(new Change(offset, offset, text));
        }
        return this;
    }

    /** Gives a local another initialiser, or its first. Its type, {@code final} and annotations stay as written. */
    public Rewrite initialise(Stmt.Declare declare, Code value) {
        Expr old = declare.initializer();
        return old == null
                ? alsoIn(declare.routine()).insert(declare.site().end() - 1, " = " + value.text())
                : replace(old, value);
    }

    public Rewrite remove(Stmt statement) {
        return remove(List.of(statement));
    }

    /** Deletes statements, with the lines that this empties. Of variables that are declared together, the others stay. */
    public Rewrite remove(List<? extends Stmt> statements) {
        statements.forEach(statement -> alsoIn(statement.routine()));
        Removals.of(statements).forEach(span -> replace(span.start(), span.end(), ""));
        return this;
    }

    /** Takes away the brackets around an expression, unless they hold a comment too. */
    public Rewrite unbracket(Expr expression) {
        Site site = expression.site();
        String text = unit.text();
        String around = text.substring(site.outerStart(), site.start()) + text.substring(site.end(), site.outerEnd());
        if (site.isBracketed() && ONLY_BRACKETS.matcher(around).matches()) {
            replace(site.outerStart(), site.start(), separatorAt(site.outerStart() - 1));
            replace(site.end(), site.outerEnd(), separatorAt(site.outerEnd()));
        }
        return this;
    }

    /** Deletes a written cast's type, and leaves its operand. */
    public Rewrite uncast(Expr.Cast cast) {
        int start = cast.site().start();
        return alsoIn(cast.routine()).replace(start, cast.operand().site().outerStart(), separatorAt(start - 1));
    }

    /** In {@code return(x)} the bracket is all that parts two words. */
    private String separatorAt(int neighbour) {
        return Character.isJavaIdentifierPart(unit.text().charAt(neighbour)) ? " " : "";
    }

    public Rewrite bracket(int start, int end) {
        return insert(start, "(").insert(end, ")");
    }

    /** Swaps an operator, in either spelling, and brackets whatever would otherwise bind differently. */
    public Rewrite replaceOperator(Expr.Binary operation, Operator operator) {
        alsoIn(operation.routine());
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
        String between =
                Comments.blanked(unit.text().substring(gap, right.site().outerStart()));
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

    /** A new rewrite with the edits of them all. */
    public static Rewrite union(List<Rewrite> rewrites) {
        Rewrite all = new Rewrite(rewrites.get(0).routines().get(0));
        for (Rewrite rewrite : rewrites) {
            all.routines.addAll(rewrite.routines);
            all.changes.addAll(rewrite.changes);
            all.meant.addAll(rewrite.meant);
        }
        return all;
    }

    /** That of the finding comes first. */
    public List<Routine> routines() {
        return List.copyOf(routines);
    }

    public Changes changes() {
        return new Changes(changes, meant);
    }

    /** The fix for a finding that covers {@code start} to {@code end}. */
    public Fix toFix(Fix.Kind kind, int start, int end) {
        Changes all = changes();
        List<Edit> edits = all.list().stream()
                .map(change -> new Edit(Regions.of(unit, change.start(), change.end()), change.text()))
                .toList();
        return new Fix(kind, Preview.of(unit, all, start, end), edits);
    }
}

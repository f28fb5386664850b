package dev.bitlint.analysis.function;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The runs of statements in one block that might compute a single number. */
final class Stretches {
    /** Enough for a test of each bit of a long. */
    private static final int LONGEST = 70;

    /** Statements that leave their number in {@code result}, or else return it. */
    record Stretch(List<Stmt> statements, @Nullable Variable result) {}

    private final List<Stmt> statements;
    private final Hints hints;
    private final Map<Integer, Set<Variable>> changes = new HashMap<>();
    private final Map<Integer, List<Stretch>> byEnd = new HashMap<>();

    Stretches(List<Stmt> statements, Hints hints) {
        this.statements = statements;
        this.hints = hints;
    }

    /** Those that end with one statement, longest first. */
    List<Stretch> endingAt(int end) {
        if (end < 0 || !hints.areIn(statements.get(0), statements.get(end))) {
            return List.of();
        }
        List<Stretch> found = byEnd.get(end);
        if (found == null) {
            found = find(end);
            byEnd.put(end, found);
        }
        return found;
    }

    private List<Stretch> find(int end) {
        Stmt last = statements.get(end);
        boolean returns = end == statements.size() - 1 && (last instanceof Stmt.Throw || returns(last));
        if (isDeclaredWithNext(end) || (!returns && isContinued(end))) {
            return List.of();
        }
        List<Stretch> found = new ArrayList<>();
        Set<Variable> read = new HashSet<>();
        Set<Variable> results = new HashSet<>();
        int steps = 0;
        boolean converts = false;
        for (int start = end; start >= 0 && end - start < LONGEST; start--) {
            Stmt first = statements.get(start);
            if (!(returns(first) ? returns : start == end || !Collections.disjoint(changedBy(start), read))) {
                break;
            }
            for (Variable changed : changedBy(start)) {
                if (!(changed instanceof Local local) || (!returns && Liveness.isNeededAfter(local, first, last))) {
                    results.add(changed);
                }
            }
            if (results.size() != (returns ? 0 : 1)) {
                break;
            }
            addNamedIn(first, read);
            steps += hints.steps(first);
            converts |= hints.converts(first);
            List<Stmt> stretch = statements.subList(start, end + 1);
            if ((steps > 0 || converts) && !isDeclaredWithNext(start - 1) && (start < end || !isSimple(first))) {
                found.add(
                        new Stretch(stretch, returns ? null : results.iterator().next()));
            }
        }
        Collections.reverse(found);
        return found;
    }

    private Set<Variable> changedBy(int at) {
        Set<Variable> changed = changes.get(at);
        if (changed == null) {
            changed = Assignments.changedBy(statements.get(at));
            changes.put(at, changed);
        }
        return changed;
    }

    private static void addNamedIn(Stmt statement, Set<Variable> variables) {
        for (Expr.LocalAccess access : statement.all(Expr.LocalAccess.class)) {
            variables.add(access.local());
        }
        for (Expr.FieldAccess access : statement.all(Expr.FieldAccess.class)) {
            variables.add(access.field());
        }
    }

    private static boolean returns(Stmt statement) {
        return !statement.all(Stmt.Return.class).isEmpty();
    }

    /** One expression does all its work, and is tried on its own. */
    private static boolean isSimple(Stmt statement) {
        return statement instanceof Stmt.Return
                || statement instanceof Stmt.Declare
                || statement instanceof Stmt.Evaluate
                || statement instanceof Stmt.Block;
    }

    /** Whether the next statement works on with the same variables, so that this is but a rung of a ladder. */
    private boolean isContinued(int at) {
        return at + 1 < statements.size()
                && !statements.get(at).isLoop()
                && hints.steps(statements.get(at + 1)) > 0
                && !Collections.disjoint(changedBy(at), changedBy(at + 1));
    }

    private boolean isDeclaredWithNext(int at) {
        return at >= 0
                && at + 1 < statements.size()
                && statements.get(at).site().start()
                        == statements.get(at + 1).site().start();
    }
}

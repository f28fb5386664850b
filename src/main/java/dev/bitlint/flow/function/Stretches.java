package dev.bitlint.flow.function;

import dev.bitlint.flow.tree.Expr;
import dev.bitlint.flow.tree.Local;
import dev.bitlint.flow.tree.Stmt;
import dev.bitlint.flow.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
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
    private final List<Set<Variable>> changes;
    private final long firstHint;

    Stretches(List<Stmt> statements, Hints hints) {
        this.statements = statements;
        this.hints = hints;
        this.changes = statements.stream().map(Operands::changedBy).toList();
        this.firstHint = statements.stream()
                .takeWhile(statement -> !hints.areIn(statement))
                .count();
    }

    /** Those that end with one statement, longest first. */
    List<Stretch> endingAt(int end) {
        if (end < firstHint) {
            return List.of();
        }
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
            boolean belongs =
                    returns(first) ? returns : start == end || !Collections.disjoint(changes.get(start), read);
            changes.get(start).stream()
                    .filter(changed -> !(changed instanceof Local local)
                            || (!returns && Liveness.isNeededAfter(local, first, last)))
                    .forEach(results::add);
            if (!belongs || results.size() != (returns ? 0 : 1)) {
                break;
            }
            first.all(Expr.class).forEach(part -> Variable.namedBy(part).ifPresent(read::add));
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
                && !Collections.disjoint(changes.get(at), changes.get(at + 1));
    }

    private boolean isDeclaredWithNext(int at) {
        return at >= 0
                && at + 1 < statements.size()
                && statements.get(at).site().start()
                        == statements.get(at + 1).site().start();
    }
}

package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.ThrownResults;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.BitSet;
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

    private final Flow flow;
    private final List<Stmt> statements;
    private final Steps steps;
    private final Map<Integer, List<Stretch>> byEnd = new HashMap<>();
    private final BitSet barriers = new BitSet();

    /** The statements that have steps enough between them and the last barrier. */
    private final BitSet ends = new BitSet();

    Stretches(Flow flow, List<Stmt> statements, Steps steps) {
        this.flow = flow;
        this.statements = statements;
        this.steps = steps;
        int weight = 0;
        for (int at = 0; at < statements.size(); at++) {
            barriers.set(at, Operands.holdsOtherWork(statements.get(at)));
            weight = barriers.get(at) ? 0 : weight + steps.weight(statements.get(at));
            ends.set(at, weight >= 2);
        }
    }

    /** Those that end with one statement, longest first. */
    List<Stretch> endingAt(int end) {
        return ends.get(end) ? byEnd.computeIfAbsent(end, this::find) : List.of();
    }

    private List<Stretch> find(int end) {
        Stmt last = statements.get(end);
        boolean returns = end == statements.size() - 1 && (last instanceof Stmt.Throw || returns(last));
        // In a lambda the routine's return type is not that of the returns.
        if (isDeclaredWithNext(end) || Calls.isAside(last) || (returns ? last.isInClosure() : isContinued(end))) {
            return List.of();
        }
        List<Stretch> found = new ArrayList<>();
        Set<Variable> named = new HashSet<>();
        Set<Variable> results = new HashSet<>();
        boolean works = false;
        boolean recurses = last.subtree().stream().anyMatch(Calls::isRecursive);
        for (int start = end; start > barriers.previousSetBit(end) && end - start < LONGEST; start--) {
            Stmt first = statements.get(start);
            Set<Variable> changed = Assignments.changedBy(first);
            boolean isPart = returns(first)
                    ? returns && (!works || recurses || steps.areIn(first))
                    : start == end || !Collections.disjoint(changed, named);
            if (Calls.isAside(first)) {
                continue;
            } else if (!isPart || (works && fetches(first))) {
                break;
            }
            Region region = new Region(flow, statements.subList(start, end + 1));
            changed.stream()
                    .filter(variable -> !(variable instanceof Local local) || region.isLiveOut(local))
                    .forEach(results::add);
            if (results.size() != (returns ? 0 : 1)) {
                break;
            }
            first.all(Expr.class).forEach(part -> Variable.namedBy(part).ifPresent(named::add));
            works |= steps.areIn(first);
            if (works && !isDeclaredWithNext(start - 1) && (start < end || first.isLoop() || isChoice(first))) {
                found.add(
                        0,
                        new Stretch(
                                statements.subList(start, end + 1),
                                returns ? null : results.iterator().next()));
            }
        }
        return found;
    }

    /** Whether all it does is to get a value from a call or a field. That value is then the input. */
    private boolean fetches(Stmt statement) {
        return !steps.areIn(statement)
                && !returns(statement)
                && statement.all(Expr.Binary.class).stream()
                        .noneMatch(step -> step.operator().isBitwise())
                && statement.subtree().stream()
                        .anyMatch(node -> node instanceof Expr.FieldAccess access
                                ? access.field().has(Trait.VOLATILE)
                                : node instanceof Expr.Call call
                                        && !JdkMethods.isArithmetic(call)
                                        && flow.term(call).constant().isEmpty());
    }

    private static boolean returns(Stmt statement) {
        return !statement.all(Stmt.Return.class).isEmpty()
                || statement.all(Stmt.Throw.class).stream()
                        .anyMatch(jump -> ThrownResults.of(jump).isPresent());
    }

    private static boolean isChoice(Stmt statement) {
        return statement instanceof Stmt.If || statement instanceof Stmt.Switch || statement instanceof Stmt.Labeled;
    }

    /** Whether the next statement works on with the same variables, so that this is but a rung of a ladder. */
    private boolean isContinued(int at) {
        return at + 1 < statements.size()
                && !statements.get(at).isLoop()
                && steps.count(statements.get(at + 1)) > 0
                && !Collections.disjoint(
                        Assignments.changedBy(statements.get(at)), Assignments.changedBy(statements.get(at + 1)));
    }

    private boolean isDeclaredWithNext(int at) {
        return at >= 0
                && at + 1 < statements.size()
                && statements.get(at).site().start()
                        == statements.get(at + 1).site().start();
    }
}

package dev.bitlint.analysis;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which assignments to a local can reach which of its reads, judged from the nesting of statements. */
final class Reaching {
    /** Keeps a generated method from taking quadratic time. Evidence from so far back is worth nothing anyway. */
    private static final int MOST_DEFINITIONS = 32;

    /** A local's value is given by an {@code Assign}, or by its declaration: null for a parameter. */
    private record Definition(Local local, @Nullable Site site) {}

    private final Map<Local, Map<Definition, List<Expr>>> reads = new HashMap<>();

    /** The assignments whose value a read may see, nearest first, and null last for the declaration. */
    static List<Expr.@Nullable Assign> definitionsOf(Expr.LocalAccess read) {
        List<Expr.Assign> assignments = read.local().assignments();
        List<Expr.@Nullable Assign> found = new ArrayList<>();
        int next = Assignments.firstFrom(assignments, read.site().index());
        Node hiding = null;
        for (int at = next - 1; at >= 0 && hiding == null && found.size() < MOST_DEFINITIONS; at--) {
            Expr.Assign assign = assignments.get(at);
            if (!assign.contains(read) && !isBypassed(assign, read)) {
                found.add(assign);
                hiding = alwaysPrecedes(assign, read) ? assign : null;
            }
        }
        Node loop = outermostLoop(read, hiding == null ? read.local().declaration() : hiding);
        if (loop != null) {
            for (int at = Assignments.firstFrom(assignments, loop.site().index());
                    at < assignments.size()
                            && loop.contains(assignments.get(at))
                            && found.size() < 2 * MOST_DEFINITIONS;
                    at++) {
                Expr.Assign assign = assignments.get(at);
                if (found.stream().noneMatch(assign::is)) {
                    found.add(assign);
                }
            }
        }
        if (hiding == null) {
            found.add(null);
        }
        return found;
    }

    static boolean mayBeArgument(Expr.LocalAccess read) {
        return read.isParameter() && definitionsOf(read).contains(null);
    }

    /** The reads that may see an assignment, or with null the declaration's value. */
    List<Expr> readsOf(Local local, Expr.@Nullable Assign assignment) {
        return reads.computeIfAbsent(local, Reaching::readsByDefinition)
                .getOrDefault(definition(local, assignment), List.of());
    }

    private static Map<Definition, List<Expr>> readsByDefinition(Local local) {
        Map<Definition, List<Expr>> found = new HashMap<>();
        for (Expr.LocalAccess access : local.accesses()) {
            if (Assignments.isRead(access)) {
                for (Expr.Assign assign : definitionsOf(access)) {
                    found.computeIfAbsent(definition(local, assign), key -> new ArrayList<>())
                            .add(access);
                }
            }
        }
        return found;
    }

    private static Definition definition(Local local, Expr.@Nullable Assign assignment) {
        return new Definition(local, assignment == null ? null : assignment.site());
    }

    private static boolean alwaysPrecedes(Expr.Assign assign, Node read) {
        Node above = assign.parent();
        while (above instanceof Expr
                && !(above instanceof Expr.Conditional
                        || above instanceof Expr.Switch
                        || (above instanceof Expr.Binary binary
                                && binary.operator().precedence() <= Operator.CONDITIONAL_AND.precedence()))) {
            above = above.parent();
        }
        if (above instanceof Stmt.Evaluate || above instanceof Stmt.Declare) {
            above = above.parent();
            return (above instanceof Stmt.Block || above instanceof Stmt.Case || above instanceof Stmt.Loop)
                    && above.contains(read)
                    && !(above instanceof Stmt.Loop loop && loop.body().contains(assign));
        }
        return (above instanceof Stmt.If || above instanceof Stmt.Loop) && above.contains(read);
    }

    /** Whether it stands in the other branch of an {@code if}, or in a block that the routine never runs on from. */
    private static boolean isBypassed(Expr.Assign assign, Node read) {
        for (Node node = assign; node != null && !node.contains(read); node = node.parent()) {
            if (node instanceof Stmt.Block block
                    && block.statements().get(block.statements().size() - 1) instanceof Stmt.Return
                    && block.enclosing(Stmt.Try.class).isEmpty()
                    && block.all(Stmt.Break.class).isEmpty()) {
                return true;
            }
            if (node.parent() instanceof Stmt.If choice && choice.then().is(node) && choice.contains(read)) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Node outermostLoop(Node read, @Nullable Node definition) {
        Node loop = null;
        for (Node above = read.parent(); above != null; above = above.parent()) {
            if (above.isLoop()) {
                boolean inSetup = above instanceof Stmt.Loop plain
                        && definition != null
                        && plain.setup().stream().anyMatch(statement -> statement.contains(definition));
                if (definition != null && above.contains(definition) && !inSetup) {
                    break;
                }
                loop = above;
            }
        }
        return loop;
    }
}

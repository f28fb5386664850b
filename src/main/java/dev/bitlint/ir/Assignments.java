package dev.bitlint.ir;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the assignments that nodes belong to. */
public final class Assignments {
    private Assignments() {}

    /** The assignment whose target this node is. */
    public static Optional<Expr.Assign> to(Expr target) {
        // A compound assignment has its target under at most a promotion, the operation and a narrowing.
        Node above = target.parent();
        for (int steps = 0; steps < 4 && above != null; steps++, above = above.parent()) {
            if (above instanceof Expr.Assign assign) {
                return assign.target().is(target) ? Optional.of(assign) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** Whether a mention of a variable or an element looks at its value, as all do but a plain assignment's target. */
    public static boolean isRead(Expr access) {
        return !(access.parent() instanceof Expr.Assign assign
                && assign.form() == Expr.Assign.Form.PLAIN
                && assign.target().is(access));
    }

    /** The compound assignment or increment that an operation is spelt as. */
    public static Optional<Expr.Assign> compoundOf(Expr.Binary operation) {
        return to(operation.left().written())
                .filter(assign -> assign.form() != Expr.Assign.Form.PLAIN
                        && assign.value().written().is(operation));
    }

    /** Every assignment to a field in its own file, its initialiser included. */
    public static List<Expr.Assign> of(Field field) {
        List<Expr.Assign> found = new ArrayList<>();
        for (Routine routine : writersOf(field)) {
            found.addAll(routine.assignmentsTo(field));
        }
        return found;
    }

    private static List<Routine> writersOf(Field field) {
        Optional<Routine> initializer = field.has(Trait.FINAL) ? field.initializer() : Optional.empty();
        return initializer
                .map(List::of)
                .or(() -> field.unit().map(unit -> unit.assigning(field.name())))
                .orElse(List.of());
    }

    /** The variables that a node declares or assigns. */
    public static Set<Variable> changedBy(Node node) {
        Set<Variable> variables = new HashSet<>();
        for (Stmt.Declare declare : node.all(Stmt.Declare.class)) {
            variables.add(declare.local());
        }
        for (Stmt.ForEach loop : node.all(Stmt.ForEach.class)) {
            variables.add(loop.local());
        }
        for (Expr.Assign assign : node.all(Expr.Assign.class)) {
            Variable variable = Variable.namedBy(assign.target()).orElse(null);
            if (variable != null) {
                variables.add(variable);
            }
        }
        return variables;
    }

    /** The position of the first of some assignments, in running order, whose node index is at least this one. */
    public static int firstFrom(List<Expr.Assign> assignments, int index) {
        int low = 0;
        int high = assignments.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (assignments.get(middle).site().index() < index) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}

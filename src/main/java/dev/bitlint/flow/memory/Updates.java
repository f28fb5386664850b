package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** The assignments to the variables of one routine. A field is taken to change only where the routine assigns it. */
public final class Updates {
    private final Flow flow;
    private final Map<Variable, List<Expr.Assign>> toFields = new HashMap<>();

    public Updates(Flow flow, Routine routine) {
        this.flow = flow;
        for (Expr.Assign assign : routine.body().all(Expr.Assign.class)) {
            if (assign.target() instanceof Expr.FieldAccess access) {
                toFields.computeIfAbsent(access.field(), field -> new ArrayList<>())
                        .add(assign);
            }
        }
    }

    private List<Expr.Assign> to(Variable variable) {
        return variable instanceof Local local ? local.assignments() : toFields.getOrDefault(variable, List.of());
    }

    /** The last assignment that is complete before a node begins, leaving out the other branch of an {@code if}. */
    Optional<Expr.Assign> lastBefore(Variable variable, Node node) {
        List<Expr.Assign> all = to(variable);
        for (int at = Assignments.firstFrom(all, node.site().index()) - 1; at >= 0; at--) {
            Expr.Assign assign = all.get(at);
            Node top = Nesting.apartFrom(assign, node);
            if (!assign.contains(node)
                    && !(top.parent() instanceof Stmt.If choice && choice.then().is(top))) {
                return Optional.of(assign);
            }
        }
        return Optional.empty();
    }

    /** The assignments that a loop repeats. */
    List<Expr.Assign> within(Variable variable, Stmt loop) {
        List<Expr.Assign> all = to(variable);
        return all.subList(
                Assignments.firstFrom(all, Nesting.firstRepeated(loop).site().index()),
                Assignments.firstFrom(all, loop.endIndex()));
    }

    /** What each round adds to a variable, if that is one constant. */
    OptionalLong step(Variable variable, Stmt loop) {
        long total = 0;
        for (Expr.Assign assign : within(variable, loop)) {
            OptionalLong added = added(variable, assign.value().uncast());
            if (added.isEmpty() || !Nesting.runsEachRound(assign, loop)) {
                return OptionalLong.empty();
            }
            total += added.getAsLong();
        }
        return OptionalLong.of(total);
    }

    private OptionalLong added(Variable variable, Expr value) {
        if (value instanceof Expr.Binary sum && sum.operator().isAdditive()) {
            if (Variable.namedBy(sum.left().written()).equals(Optional.of(variable))) {
                OptionalLong amount = flow.constant(flow.localDefinition(sum.right()));
                return amount.isPresent() && sum.is(Operator.SUBTRACT) ? OptionalLong.of(-amount.getAsLong()) : amount;
            }
            if (sum.is(Operator.ADD) && Variable.namedBy(sum.right().written()).equals(Optional.of(variable))) {
                return flow.constant(flow.localDefinition(sum.left()));
            }
        }
        return OptionalLong.empty();
    }
}

package dev.bitlint.flow.masks;

import dev.bitlint.flow.Flow;
import dev.bitlint.flow.tree.Expr;
import dev.bitlint.flow.tree.Mentions;
import dev.bitlint.flow.tree.Node;
import dev.bitlint.flow.tree.Unit;
import dev.bitlint.flow.tree.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the other places in a file that hold the same value as an expression. This is evidence, not proof. */
public final class Occurrences {
    private Occurrences() {}

    /** Every mention of the variable that an expression names, and for a field those in its own file too. */
    public static List<? extends Expr> ofVariable(Expr expression, Unit unit) {
        if (expression instanceof Expr.LocalAccess access) {
            return access.local().accesses();
        }
        if (!(expression instanceof Expr.FieldAccess access)) {
            return List.of();
        }
        List<Expr> found = new ArrayList<>(Mentions.of(access.field(), unit));
        access.field()
                .unit()
                .filter(home -> !home.equals(unit))
                .ifPresent(home -> found.addAll(Mentions.of(access.field(), home)));
        return found;
    }

    /** The mentions of each variable that the value was copied through. */
    public static Stream<Expr> ofCopies(Flow flow, Expr expression) {
        Set<Variable> seen = new HashSet<>();
        return flow.trail(expression).stream()
                .filter(copy -> Variable.namedBy(copy).filter(seen::add).isPresent())
                .flatMap(copy -> ofVariable(copy, expression.routine().unit()).stream());
    }

    /** The same computation wherever it stands, itself included. It is found through the first variable in it. */
    static Stream<Expr> ofComputation(Flow flow, Expr computation) {
        Expr anchor = computation.all(Expr.class).stream()
                .filter(part -> Variable.namedBy(part).isPresent())
                .findFirst()
                .orElse(null);
        if (anchor == null) {
            return Stream.of(computation);
        }
        return ofCopies(flow, anchor)
                .flatMap(mention -> Stream.iterate((Node) mention, Expr.class::isInstance, Node::parent))
                .map(Expr.class::cast)
                .filter(candidate -> flow.same(candidate, computation));
    }

    /** Whether two expressions are the same computation, or copies of it. */
    public static boolean shareValue(Flow flow, Expr first, Expr second) {
        List<Expr> others = flow.trail(second);
        return flow.trail(first).stream()
                .filter(copy -> !(copy instanceof Expr.Literal))
                .anyMatch(copy -> others.stream().anyMatch(other -> flow.same(copy, other)));
    }
}

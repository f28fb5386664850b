package dev.bitlint.api;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.provenance.Layout;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtLiteral;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.declaration.CtTypeMember;

/** Leads from Spoon's elements to what the analysis knows of them. It serves for one call of {@link Rule#check}. */
public final class Elements {
    private final Routine routine;
    private final Flow flow;

    private Elements(Routine routine, Flow flow) {
        this.routine = routine;
        this.flow = flow;
    }

    /** Takes the arguments of {@link Rule#check}. */
    public static Elements of(Node node, Check check) {
        return new Elements(node.routine(), check.flow());
    }

    /** Its known bits, range and shape where it stands. Empty unless it is an integer whose type resolves. */
    public Optional<Value> value(CtExpression<?> expression) {
        return integer(expression).map(Term::value).or(() -> digits(expression));
    }

    /** Each of its bits as 0, 1, a copy of some source's bit, or unknown. Empty unless it is an integer with a node. */
    public Optional<Layout> provenance(CtExpression<?> expression) {
        return integer(expression).map(Provenance.byValues(Term::value)::layout);
    }

    /** The way to its definitions, uses and guards, and what patterns match. */
    public Optional<Term> term(CtExpression<?> expression) {
        return expression(expression).map(flow::term);
    }

    /**
     * What to report, quote or replace. It includes the casts that are written before the expression, which Spoon hangs
     * on it, and none that its place implies. A type's name has no node, nor has {@code this} as a target.
     */
    public Optional<Expr> expression(CtExpression<?> expression) {
        if (!(node(expression).orElse(null) instanceof Expr bare)) {
            return Optional.empty();
        }
        Expr written = bare;
        for (Node above = bare.parent(); above instanceof Expr.Cast cast; above = above.parent()) {
            written = cast.explicit() ? cast : written;
        }
        return Optional.of(written);
    }

    /** The node of a statement, or of an expression without its casts. It may lie in another method or field. */
    public Optional<Node> node(CtElement element) {
        Optional<Node> found = routine.nodeOf(element);
        if (found.isPresent() || element.hasParent(routine.element())) {
            return found;
        }
        for (CtTypeMember member = element.getParent(CtTypeMember.class);
                member != null && found.isEmpty();
                member = member.getParent(CtTypeMember.class)) {
            found = search(element, member.getSimpleName());
        }
        return found;
    }

    /** Looks in the routines of a name, first those that this one uses, which are the cheapest to find. */
    private Optional<Node> search(CtElement element, String name) {
        List<Supplier<Stream<Routine>>> places = List.of(
                () -> routine.body().all(Expr.Call.class).stream()
                        .filter(call -> call.method().name().equals(name))
                        .flatMap(call -> call.method().routine().stream()),
                () -> routine.body().all(Expr.FieldAccess.class).stream()
                        .filter(access -> access.field().name().equals(name))
                        .flatMap(access -> access.field().initializer().stream()),
                () -> routine.unit().filesMentioning(name).stream().flatMap(unit -> unit.mentioning(name).stream()));
        return places.stream()
                .flatMap(Supplier::get)
                .flatMap(other -> other.nodeOf(element).stream())
                .findFirst();
    }

    private Optional<Term> integer(CtExpression<?> expression) {
        return term(expression).filter(term -> term.type().isIntegral());
    }

    /** The 1 of {@code -1} has no node, since a minus sign belongs to its literal. */
    private static Optional<Value> digits(CtExpression<?> expression) {
        Object number = expression instanceof CtLiteral<?> literal
                        && literal.getTypeCasts().isEmpty()
                ? literal.getValue()
                : null;
        if (number instanceof Integer small) {
            return Optional.of(Value.constant(Integer.SIZE, small));
        }
        return number instanceof Long large ? Optional.of(Value.constant(Long.SIZE, large)) : Optional.empty();
    }
}

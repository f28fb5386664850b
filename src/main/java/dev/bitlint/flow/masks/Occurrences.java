package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Unit;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the other places in a file that hold the same value as an expression. This is evidence, not proof. */
public final class Occurrences {
    /** Keeps the work for one expression bounded in generated code. */
    private static final int MOST_MENTIONS = 100;

    private Occurrences() {}

    /** The first places that a value flows to. */
    static Stream<Expr> copiesOf(Flow flow, Expr expression, Reach reach) {
        return flow.copies(expression, reach).stream().limit(MOST_MENTIONS);
    }

    /** Every mention of the variable that an expression names, and for a field those in its own file too. */
    public static Stream<? extends Expr> ofVariable(Flow flow, Expr expression, Unit unit) {
        if (expression instanceof Expr.FieldAccess access) {
            return Stream.concat(Stream.of(unit), access.field().unit().stream())
                    .distinct()
                    .flatMap(
                            file -> flow.mentions(access.field(), file).stream().limit(MOST_MENTIONS));
        }
        return expression instanceof Expr.LocalAccess access
                ? access.local().accesses().stream().limit(MOST_MENTIONS)
                : Stream.empty();
    }

    /** The mentions of each variable that the value was copied through. */
    static Stream<Expr> ofCopies(Flow flow, Expr expression) {
        Set<Variable> seen = new HashSet<>();
        return flow.trail(expression).stream()
                .filter(copy -> Variable.namedBy(copy).filter(seen::add).isPresent())
                .flatMap(copy -> ofVariable(flow, copy, expression.routine().unit()));
    }

    /** As {@link #ofCopies}, with the expression itself and all that any of them is copied to within the file. */
    static Stream<Expr> ofValue(Flow flow, Expr expression) {
        List<Expr> found = new ArrayList<>();
        Set<Site> seen = new HashSet<>();
        Stream.concat(Stream.of(expression), ofCopies(flow, expression)).forEach(mention -> {
            if (!seen.contains(mention.site())) {
                copiesOf(flow, mention, Reach.PROGRAM)
                        .filter(copy -> seen.add(copy.site()))
                        .forEach(found::add);
            }
        });
        return found.stream();
    }

    static Stream<Expr> distinct(Stream<Expr> expressions) {
        Set<Site> seen = new HashSet<>();
        return expressions.filter(expression -> seen.add(expression.site()));
    }

    /** Whether two expressions are the same, or are the like-named parameters of two methods. */
    static boolean areSameOrNamesakes(Flow flow, Expr first, Expr second) {
        if (!first.routine().equals(second.routine())
                && first.uncast() instanceof Expr.LocalAccess a
                && second.uncast() instanceof Expr.LocalAccess b) {
            return a.isParameter()
                    && b.isParameter()
                    && a.local().name().equals(b.local().name())
                    && a.type().equals(b.type());
        }
        return flow.same(first.uncast(), second.uncast());
    }

    /** Whether two expressions are the same computation, or copies of it. */
    static boolean shareValue(Flow flow, Expr first, Expr second) {
        List<Expr> others = flow.trail(second);
        return flow.trail(first).stream()
                .filter(copy -> !(copy instanceof Expr.Literal))
                .anyMatch(copy -> others.stream().anyMatch(other -> flow.same(copy, other)));
    }
}

package dev.bitlint.analysis;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Unit;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Follows a value forward through the places that merely copy it. */
public final class Destinations {
    private static final int MOST_COPIES = 200;

    /**
     * Where a value goes next.
     *
     * @param escapes whether it also goes somewhere that cannot be followed, or into an operation
     */
    public record Step(List<? extends Expr> copies, boolean escapes) {}

    private static final Step ESCAPE = new Step(List.of(), true);

    private final Reaching reaching = new Reaching();
    private final Map<Site, List<Expr>> farCopies = new HashMap<>();
    private final Map<Map.Entry<Field, Unit>, List<Expr.FieldAccess>> mentions = new HashMap<>();

    List<Expr.FieldAccess> mentionsOf(Field field, Unit unit) {
        return mentions.computeIfAbsent(Map.entry(field, unit), key -> References.of(field, unit));
    }

    List<Expr> copiesOf(Expr expression, Reach reach) {
        return reach == Reach.ROUTINE
                ? follow(expression, reach)
                : farCopies.computeIfAbsent(expression.site(), site -> List.copyOf(follow(expression, reach)));
    }

    private List<Expr> follow(Expr expression, Reach reach) {
        Set<Site> seen = new HashSet<>(Set.of(expression.site()));
        List<Expr> copies = new ArrayList<>(List.of(expression));
        for (int at = 0; at < copies.size() && at < MOST_COPIES; at++) {
            Expr copy = copies.get(at);
            List<? extends Expr> next = copy.parent() instanceof Expr.Cast cast
                    ? List.of(cast)
                    : step(copy, reach).copies();
            for (Expr found : next) {
                if (seen.add(found.site())) {
                    copies.add(found);
                }
            }
        }
        return copies;
    }

    Step step(Expr expression, Reach reach) {
        Node parent = expression.parent();
        if (parent instanceof Stmt.Evaluate) {
            return new Step(List.of(), false);
        } else if (parent instanceof Stmt.Declare declare) {
            return new Step(reaching.readsOf(declare.local(), null), false);
        } else if (parent instanceof Expr.Assign assign && assign.value().is(expression)) {
            return stored(assign, reach);
        } else if (parent instanceof Expr.Conditional conditional
                && !conditional.condition().is(expression)) {
            return new Step(List.of(conditional), false);
        } else if (parent instanceof Stmt.Yield) {
            return new Step(parent.enclosing(Expr.Switch.class).stream().toList(), false);
        } else if (reach == Reach.ROUTINE) {
            return ESCAPE;
        } else if (parent instanceof Stmt.Return && !parent.isInClosure()) {
            return new Step(
                    References.callsOf(parent.routine()),
                    References.allCallsOf(parent.routine()).isEmpty());
        }
        return parent instanceof Expr.Call call ? passed(expression, call) : ESCAPE;
    }

    private Step stored(Expr.Assign assign, Reach reach) {
        List<Expr> copies = new ArrayList<>();
        if (assign.form() != Expr.Assign.Form.POSTFIX && !(assign.parent() instanceof Stmt.Evaluate)) {
            copies.add(assign);
        }
        if (assign.target() instanceof Expr.LocalAccess access) {
            copies.addAll(reaching.readsOf(access.local(), assign));
            return new Step(copies, false);
        }
        if (assign.target() instanceof Expr.FieldAccess access && reach == Reach.PROGRAM) {
            List<Expr.FieldAccess> reads = mentionsOf(
                            access.field(), assign.routine().unit())
                    .stream()
                    .filter(Assignments::isRead)
                    .toList();
            copies.addAll(reads);
            // A field that only feeds itself is read by something unseen.
            boolean isReadElsewhere = reads.stream()
                    .allMatch(read -> read.enclosing(Expr.Assign.class)
                            .filter(update -> Variable.namedBy(update.target()).equals(Optional.of(access.field())))
                            .isPresent());
            return new Step(copies, isReadElsewhere || !access.field().has(Trait.PRIVATE));
        }
        return new Step(copies, true);
    }

    private Step passed(Expr argument, Expr.Call call) {
        Optional<Local> parameter =
                JdkMethods.isOfJdk(call) ? Optional.empty() : References.parameterFor(call, argument);
        if (parameter.isEmpty()) {
            return ESCAPE;
        }
        List<Expr> reads = reaching.readsOf(parameter.get(), null);
        return new Step(reads, reads.isEmpty());
    }
}

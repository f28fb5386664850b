package dev.bitlint.analysis;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows a value back through the places that merely copy it. This is evidence, not proof. */
final class Origins {
    private static final int MOST_STEPS = 120;

    /** The call through which the walk entered the helper that it is in. */
    private record Entry(
            Expr.Call call, Routine callee, @Nullable Entry outer) {}

    private final Set<Site> seen = new HashSet<>();
    private final List<Expr> trail = new ArrayList<>();
    private final List<Expr> sources = new ArrayList<>();

    private final Predicate<Expr> isFollowed;

    Origins(Expr expression, Predicate<Expr> isFollowed) {
        this.isFollowed = isFollowed;
        walk(expression, null);
    }

    List<Expr> trail() {
        return trail;
    }

    List<Expr> sources() {
        return sources;
    }

    /** Where an expression is copied from, if there is just one such place. */
    static Optional<Expr> copiedFrom(Expr expression) {
        Step step = step(expression, null);
        return step.from().size() == 1 && !step.orElsewhere()
                ? Optional.of(step.from().get(0))
                : Optional.empty();
    }

    private record Step(
            List<Expr> from, boolean orElsewhere, @Nullable Entry entry) {}

    private void walk(Expr expression, @Nullable Entry entry) {
        if (!seen.add(expression.site())) {
            return;
        }
        trail.add(expression);
        Step step = trail.size() > MOST_STEPS || !isFollowed.test(expression)
                ? new Step(List.of(), true, null)
                : step(expression, entry);
        if (step.from().isEmpty() || step.orElsewhere()) {
            sources.add(expression);
        }
        step.from().forEach(origin -> walk(origin, step.entry()));
    }

    private static Step step(Expr expression, @Nullable Entry entry) {
        List<Expr> from = List.of();
        if (expression instanceof Expr.LocalAccess access) {
            return ofLocal(access, entry);
        } else if (expression instanceof Expr.FieldAccess access) {
            return new Step(
                    Assignments.of(access.field()).stream()
                            .map(Expr.Assign::value)
                            .toList(),
                    false,
                    null);
        } else if (expression instanceof Expr.Call call && !JdkMethods.isOfJdk(call) && !call.isConstructor()) {
            return call.method()
                    .routine()
                    .map(callee -> new Step(returnedBy(callee), false, new Entry(call, callee, entry)))
                    .orElse(new Step(List.of(), true, null));
        } else if (expression instanceof Expr.Cast cast && isMereCopy(cast)) {
            from = List.of(cast.operand());
        } else if (expression instanceof Expr.Conditional conditional) {
            from = List.of(conditional.whenTrue(), conditional.whenFalse());
        } else if (expression instanceof Expr.Assign assign) {
            from = List.of(assign.form() == Expr.Assign.Form.POSTFIX ? assign.target() : assign.value());
        } else if (expression instanceof Expr.Switch choice) {
            from = choice.all(Stmt.Yield.class).stream().map(Stmt.Yield::value).toList();
        }
        return new Step(from, false, entry);
    }

    private static boolean isMereCopy(Expr.Cast cast) {
        return !cast.narrows()
                && cast.type().isFloating() == cast.operand().type().isFloating();
    }

    private static Step ofLocal(Expr.LocalAccess access, @Nullable Entry entry) {
        Local local = access.local();
        Routine routine = access.routine();
        List<Expr> from = new ArrayList<>();
        boolean elsewhere = false;
        for (Expr.Assign assign : Reaching.definitionsOf(access)) {
            if (assign != null) {
                from.add(assign.value());
            } else if (local.declaration() instanceof Stmt.Declare declare) {
                Optional.ofNullable(declare.initializer()).ifPresent(from::add);
            } else if (!routine.isParameter(local)) {
                elsewhere = true;
            } else if (entry != null && entry.callee().equals(routine)) {
                References.argumentFor(local, entry.call()).ifPresent(from::add);
                entry = local.isNeverAssigned() ? entry.outer() : entry;
            } else {
                Optional<List<Expr.Call>> calls = References.allCallsOf(routine);
                calls.orElse(List.of())
                        .forEach(call -> References.argumentFor(local, call).ifPresent(from::add));
                elsewhere = calls.isEmpty();
            }
        }
        // A read with no value before it does not compile, and would lead round in a circle.
        boolean isUnset = local.declaration() instanceof Stmt.Declare
                && from.stream()
                        .allMatch(value -> value.endIndex() > access.site().index());
        return isUnset ? new Step(List.of(), true, entry) : new Step(from, elsewhere, entry);
    }

    private static List<Expr> returnedBy(Routine routine) {
        List<Expr> values = new ArrayList<>();
        for (Stmt.Return exit : routine.body().all(Stmt.Return.class)) {
            if (exit.value() != null && !exit.isInClosure()) {
                values.add(exit.value());
            }
        }
        return values;
    }
}

package dev.bitlint.analysis.graph;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Variable;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Follows a value one step forward, to the places that hold a mere copy of it. */
final class Destinations {
    private Destinations() {}

    static Step of(Term term, Reach reach) {
        Context context = term.context;
        Expr expression = term.expression();
        Node parent = expression.parent();
        if (parent instanceof Stmt.Evaluate) {
            return new Step(List.of(), false);
        } else if (parent instanceof Stmt.Declare declare) {
            return new Step(
                    context.terms(context.firstVersionOf(declare.local()).reads()), false);
        } else if (parent instanceof Expr.Assign assign && assign.value().is(expression)) {
            return stored(context, assign, reach);
        } else if (parent instanceof Expr.Conditional choice
                && !choice.condition().is(expression)) {
            return Step.to(context.term(choice));
        } else if (parent instanceof Expr.Cast cast && Origins.changesNothing(cast)) {
            return Step.to(context.term(cast));
        } else if (parent instanceof Stmt.Yield) {
            return parent.enclosing(Expr.Switch.class)
                    .map(choice -> Step.to(context.term(choice)))
                    .orElse(Step.OPEN);
        } else if (parent instanceof Stmt.Return && !parent.isInClosure()) {
            return returned(context, reach);
        } else if (parent instanceof Expr.Call call) {
            return passed(context, expression, call, reach);
        }
        // The value of x++ is the old x, which the addition inside it reads.
        return Assignments.to(expression)
                .filter(step -> step.form() == Expr.Assign.Form.POSTFIX && !(step.parent() instanceof Stmt.Evaluate))
                .map(step -> new Step(List.of(context.term(step)), true))
                .orElse(Step.OPEN);
    }

    private static Step stored(Context context, Expr.Assign assign, Reach reach) {
        Set<Term> copies = new LinkedHashSet<>();
        if (assign.form() != Expr.Assign.Form.POSTFIX && !(assign.parent() instanceof Stmt.Evaluate)) {
            copies.add(context.term(assign));
        }
        Definition version = Versions.variableOf(assign.target()) == null
                ? null
                : context.ssa().madeBy(assign);
        if (version != null) {
            copies.addAll(context.terms(version.reads()));
        }
        if (!(assign.target() instanceof Expr.FieldAccess access) || reach == Reach.ROUTINE) {
            return new Step(List.copyOf(copies), !(assign.target() instanceof Expr.LocalAccess));
        }
        Field field = access.field();
        boolean onlyFeedsItself = true;
        for (Expr.FieldAccess read : context.graph.mentions(field, context.routine.unit())) {
            if (Assignments.isRead(read)) {
                copies.add(context.graph.term(read));
                onlyFeedsItself &= read.enclosing(Expr.Assign.class)
                        .flatMap(update -> Variable.namedBy(update.target()))
                        .filter(field::equals)
                        .isPresent();
            }
        }
        // A field that only feeds itself must be read by something out of sight.
        return new Step(List.copyOf(copies), onlyFeedsItself || !field.has(Trait.PRIVATE));
    }

    private static Step returned(Context context, Reach reach) {
        Term call = context.call();
        if (call != null) {
            return Step.to(call);
        } else if (reach == Reach.ROUTINE) {
            return Step.OPEN;
        }
        return new Step(
                References.callsOf(context.routine).stream()
                        .map(context.graph::term)
                        .toList(),
                References.allCallsOf(context.routine).isEmpty());
    }

    private static Step passed(Context context, Expr argument, Expr.Call call, Reach reach) {
        Context callee = argument.is(call.target()) ? null : context.enter(call, reach);
        Local parameter =
                callee == null ? null : References.parameterFor(call, argument).orElse(null);
        if (callee == null || parameter == null) {
            return Step.OPEN;
        }
        List<Expr> reads = callee.firstVersionOf(parameter).reads();
        return new Step(callee.terms(reads), reads.isEmpty());
    }
}

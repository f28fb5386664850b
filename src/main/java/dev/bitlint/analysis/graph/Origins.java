package dev.bitlint.analysis.graph;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Variable;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Follows a value one step back, to the places that it is a mere copy of. */
final class Origins {
    private Origins() {}

    static Step of(Term term, Reach reach) {
        Context context = term.context;
        Expr expression = term.expression();
        if (expression instanceof Expr.LocalAccess || expression instanceof Expr.FieldAccess) {
            return ofRead(term, reach);
        } else if (expression instanceof Expr.Call call && !call.isConstructor()) {
            Context callee = context.enter(call, reach);
            List<Expr> results = callee == null ? List.of() : Helpers.resultsOf(callee.routine);
            return callee == null || results.isEmpty() ? Step.OPEN : new Step(callee.terms(results), false);
        } else if (expression instanceof Expr.Cast cast && changesNothing(cast)) {
            return Step.to(context.term(cast.operand()));
        } else if (expression instanceof Expr.Conditional choice) {
            return new Step(context.terms(List.of(choice.whenTrue(), choice.whenFalse())), false);
        } else if (expression instanceof Expr.Assign assign) {
            return Step.to(context.term(assign.form() == Expr.Assign.Form.POSTFIX ? assign.target() : assign.value()));
        } else if (expression instanceof Expr.Switch choice) {
            return new Step(
                    choice.all(Stmt.Yield.class).stream()
                            .filter(exit ->
                                    choice.is(exit.enclosing(Expr.Switch.class).orElse(null)))
                            .map(exit -> context.term(exit.value()))
                            .toList(),
                    false);
        }
        return Step.OPEN;
    }

    /** As a cast between references, or to the kind that its operand has. */
    static boolean changesNothing(Expr.Cast cast) {
        return cast.type().kind() == cast.operand().type().kind();
    }

    private static Step ofRead(Term read, Reach reach) {
        Context context = read.context;
        Definition version = context.versionSeenBy(read.expression());
        if (version == null) {
            return read.expression() instanceof Expr.FieldAccess access
                    ? ofField(context.graph, access.field(), reach)
                    : Step.OPEN;
        }
        if (!version.is(Definition.Kind.PHI)) {
            return ofVersion(context, version, reach);
        }
        Set<Term> copies = new LinkedHashSet<>();
        boolean isOpen = false;
        for (Definition leaf : version.leaves()) {
            Step step = ofVersion(context, leaf, reach);
            copies.addAll(step.copies());
            isOpen |= step.isOpen();
        }
        return new Step(List.copyOf(copies), isOpen || copies.isEmpty());
    }

    private static Step ofVersion(Context context, Definition version, Reach reach) {
        Expr stored = version.value().orElse(null);
        return stored == null ? incoming(context, version.variable(), reach) : Step.to(context.term(stored));
    }

    private static Step incoming(Context context, Variable variable, Reach reach) {
        if (variable instanceof Field field) {
            return ofField(context.graph, field, reach);
        } else if (!(variable instanceof Local parameter) || !context.routine.isParameter(parameter)) {
            return Step.OPEN;
        } else {
            Term caller = context.call();
            if (caller != null) {
                return References.argumentFor(parameter, (Expr.Call) caller.expression())
                        .map(argument -> Step.to(caller.context.term(argument)))
                        .orElse(Step.OPEN);
            }
            if (reach == Reach.ROUTINE) {
                return Step.OPEN;
            }
            List<Expr.Call> calls = References.allCallsOf(context.routine).orElse(List.of());
            List<Term> arguments = calls.stream()
                    .flatMap(call -> References.argumentFor(parameter, call).stream())
                    .map(context.graph::term)
                    .toList();
            return new Step(arguments, arguments.isEmpty());
        }
    }

    /** Only the stores in its own file are seen, so this is evidence and no proof. */
    private static Step ofField(Graph graph, Field field, Reach reach) {
        if (reach == Reach.ROUTINE) {
            return Step.OPEN;
        }
        List<Term> values = graph.storesTo(field).stream()
                .map(store -> graph.term(store.value()))
                .toList();
        // Frameworks set annotated fields by reflection.
        boolean isSetUnseen =
                !field.has(Trait.FINAL) && (field.has(Trait.ANNOTATED) || field.has(Trait.WRITTEN_UNSEEN));
        return new Step(values, values.isEmpty() || isSetUnseen);
    }
}

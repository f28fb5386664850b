package dev.bitlint.analysis.graph;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Trait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A routine as one call runs it, or as any call does. It holds the terms of its expressions, and is equal only to itself. */
final class Context {
    private static final int DEEPEST = 5;

    final Graph graph;
    final Routine routine;
    private final int depth;
    private final @Nullable Term[] terms;
    private final Map<Site, Context> callees = new HashMap<>();
    private final @Nullable Term call;
    private @Nullable Ssa ssa;

    Context(Graph graph, Routine routine, @Nullable Term call) {
        this.graph = graph;
        this.routine = routine;
        this.call = call;
        terms = new Term[routine.nodes().size()];
        depth = call == null ? 0 : call.context.depth + 1;
    }

    /** The call that runs it, in its caller's context. */
    @Nullable
    Term call() {
        return call;
    }

    Term term(Expr expression) {
        if (!expression.routine().equals(routine)) {
            return graph.term(expression);
        }
        int index = expression.site().index();
        Term term = terms[index];
        if (term == null) {
            term = new Term(this, expression, graph.nextNumber());
            terms[index] = term;
        }
        return term;
    }

    List<Term> terms(List<? extends Expr> expressions) {
        Term[] found = new Term[expressions.size()];
        for (int at = 0; at < found.length; at++) {
            found[at] = term(expressions.get(at));
        }
        return List.of(found);
    }

    Ssa ssa() {
        if (ssa == null) {
            ssa = graph.ssaOf(routine);
        }
        return ssa;
    }

    /** For a read of a local, or of a field of this object that the routine assigns. Most need no SSA form to be built. */
    @Nullable
    Definition versionSeenBy(Expr read) {
        if (read instanceof Expr.LocalAccess access) {
            return access.local().isNeverAssigned() ? firstVersionOf(access.local()) : ssa().seenBy(read);
        }
        return Versions.variableOf(read) instanceof Field field
                        && !routine.assignmentsTo(field).isEmpty()
                ? ssa().seenBy(read)
                : null;
    }

    /** The version that a local starts with. */
    Definition firstVersionOf(Local local) {
        return local.isNeverAssigned() ? graph.onlyVersionOf(local) : ssa().first(local);
    }

    /** The callee as one of this routine's calls runs it, if that lies within reach. Recursion does not. */
    @Nullable
    Context enter(Expr.Call entry, Reach reach) {
        if (graph.evaluator.isStrict() && !entry.method().has(Trait.FINAL)) {
            return null;
        }
        Routine callee = reach == Reach.ROUTINE
                ? Helpers.calledBy(entry)
                : JdkMethods.isOfJdk(entry) ? null : entry.method().routine().orElse(null);
        return callee == null || depth >= DEEPEST || isWithin(callee) ? null : enter(entry, callee);
    }

    Context enter(Expr.Call entry, Routine callee) {
        return callees.computeIfAbsent(entry.site(), site -> new Context(graph, callee, term(entry)));
    }

    private boolean isWithin(Routine other) {
        return routine.equals(other) || (call != null && call.context.isWithin(other));
    }

    /** What {@code this} is, if a call on the way here names an object. */
    @Nullable
    Term receiver() {
        if (call == null) {
            return null;
        }
        Expr target = ((Expr.Call) call.expression()).target();
        return target == null ? call.context.receiver() : call.context.term(target);
    }
}

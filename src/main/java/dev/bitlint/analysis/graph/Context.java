package dev.bitlint.analysis.graph;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Trait;
import java.util.ArrayList;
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
    private final Map<Site, Term> terms = new HashMap<>();
    private final Map<Site, Context> callees = new HashMap<>();
    private final @Nullable Term call;

    Context(Graph graph, Routine routine, @Nullable Term call) {
        this.graph = graph;
        this.routine = routine;
        this.call = call;
        depth = call == null ? 0 : call.context.depth + 1;
    }

    /** The call that runs it, in its caller's context. */
    @Nullable
    Term call() {
        return call;
    }

    Term term(Expr expression) {
        Term term = terms.get(expression.site());
        if (term == null) {
            term = new Term(this, expression);
            terms.put(expression.site(), term);
        }
        return term;
    }

    List<Term> terms(List<? extends Expr> expressions) {
        List<Term> found = new ArrayList<>(expressions.size());
        for (int at = 0; at < expressions.size(); at++) {
            found.add(term(expressions.get(at)));
        }
        return found;
    }

    Ssa ssa() {
        return graph.ssaOf(routine);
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

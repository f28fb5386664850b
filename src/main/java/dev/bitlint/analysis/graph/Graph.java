package dev.bitlint.analysis.graph;

import dev.bitlint.analysis.eval.Evaluator;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Unit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The terms of all the code that has been asked about. It is built as it is read, so it belongs to one thread. */
public final class Graph {
    final Evaluator evaluator;
    private final Map<Routine, Ssa> forms = new HashMap<>();
    private final Map<Local, Definition> constants = new HashMap<>();
    private final Map<Routine, Context> contexts = new HashMap<>();
    private final Map<Map.Entry<Field, Unit>, List<Expr.FieldAccess>> mentions = new HashMap<>();
    private final Map<Field, List<Expr.Assign>> stores = new HashMap<>();

    private @Nullable Context latest;
    private int termCount;

    public Graph(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** An expression of a private helper that has just one call is read as that call runs it. */
    public Term term(Expr expression) {
        if (latest == null || !latest.routine.equals(expression.routine())) {
            latest = contextOf(expression.routine());
        }
        return latest.term(expression);
    }

    int nextNumber() {
        return termCount++;
    }

    /** The guards that dominate a node, nearest first. */
    public List<Guard> guardsAt(Node node) {
        return Guards.at(contextOf(node.routine()), node, null);
    }

    /** Where a file reads or writes a field. */
    public List<Expr.FieldAccess> mentions(Field field, Unit unit) {
        return mentions.computeIfAbsent(Map.entry(field, unit), key -> References.of(field, unit));
    }

    List<Expr.Assign> storesTo(Field field) {
        return stores.computeIfAbsent(field, Assignments::of);
    }

    Definition onlyVersionOf(Local local) {
        return constants.computeIfAbsent(local, Ssa::declared);
    }

    Ssa ssaOf(Routine routine) {
        return forms.computeIfAbsent(routine, SsaBuilder::build);
    }

    Context contextOf(Routine routine) {
        Context context = contexts.get(routine);
        if (context == null) {
            // Stored first, so that helpers which call each other come to an end.
            context = new Context(this, routine, null);
            contexts.put(routine, context);
            // Reflection may call it too.
            Expr.Call call = evaluator.isStrict() ? null : Helpers.onlyCallOf(routine);
            Context called = call == null ? null : contextOf(call.routine()).enter(call, Reach.ROUTINE);
            if (called != null) {
                context = called;
                contexts.put(routine, context);
            }
        }
        return context;
    }
}

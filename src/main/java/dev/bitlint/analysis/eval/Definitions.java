package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds where a local that is never assigned still equals its initialiser, since nothing that it read has changed. */
final class Definitions {
    private static final int NEVER = Integer.MAX_VALUE;

    /** A larger definition does not stand in for its local, or a chain of locals would make ever larger formulas. */
    private static final int LARGEST_SUBSTITUTED = 8;

    private static final int MOST_EFFECTS = 64;
    private static final int MOST_DEPENDENTS = 4;

    /** The expiry is the position of the first node that may run after a change. */
    private record Definition(Expr value, int expiry, boolean standsIn) {}

    private final RoutineShape outline;
    private final List<Stmt.Declare> declarations;
    private final Map<Local, Definition> byLocal = new HashMap<>();
    private final Map<Variable, List<Local>> dependents = new HashMap<>();
    private int read;

    Definitions(RoutineShape outline) {
        this.outline = outline;
        this.declarations = outline.routine().body().all(Stmt.Declare.class);
    }

    /** The initialiser, if the local equals it all through the node. */
    @Nullable
    Expr at(Local local, Node node) {
        Definition definition = of(local);
        return definition != null && holds(definition.expiry(), node) ? definition.value() : null;
    }

    /** The initialiser, if it is small and could be written in place of each use. */
    @Nullable
    Expr atEveryUse(Local local) {
        Definition definition = of(local);
        return definition != null && definition.standsIn() ? definition.value() : null;
    }

    boolean exists(Local local) {
        return of(local) != null;
    }

    /** The latest few integer locals in scope at a node that are still what they were computed to be from a variable. */
    List<Local> dependingOn(Variable variable, Node node) {
        readUpTo(node.site().index());
        List<Local> all = dependents.get(variable);
        if (all == null) {
            return List.of();
        }
        List<Local> found = new ArrayList<>();
        int last = countBefore(all, node) - 1;
        for (int at = last; at >= 0 && at > last - MOST_DEPENDENTS; at--) {
            Local local = all.get(at);
            if (local.declaration() instanceof Stmt.Declare declare
                    && declare.parent() instanceof Stmt.Block scope
                    && scope.contains(node)
                    && at(local, node) != null) {
                found.add(local);
            }
        }
        return found;
    }

    private static int countBefore(List<Local> locals, Node node) {
        int low = 0;
        int high = locals.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            Node declaration = locals.get(middle).declaration();
            if (declaration != null && declaration.endIndex() <= node.site().index()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static boolean holds(int expiry, Node node) {
        return expiry == NEVER || (node.endIndex() <= expiry && !node.isInClosure());
    }

    private @Nullable Definition of(Local local) {
        if (!local.isNeverAssigned() || !(local.declaration() instanceof Stmt.Declare declare)) {
            return null;
        }
        readUpTo(declare.site().index());
        return byLocal.get(local);
    }

    /** In their order, because each may build on those before it. */
    private void readUpTo(int position) {
        while (read < declarations.size() && declarations.get(read).site().index() <= position) {
            define(declarations.get(read++));
        }
    }

    private void define(Stmt.Declare declare) {
        Local local = declare.local();
        Expr value = local.isNeverAssigned() ? declare.initializer() : null;
        Formula formula = value == null || !Formulas.isSameKind(local, value)
                ? null
                : outline.formulas().of(value);
        if (value == null || formula == null) {
            return;
        }
        Set<Variable> variables = new HashSet<>();
        formula.addVariablesTo(variables);
        int expiry = expiryOf(declare, formula, variables);
        boolean standsIn = formula.size() <= LARGEST_SUBSTITUTED;
        for (Expr.LocalAccess use : local.accesses()) {
            standsIn = standsIn && holds(expiry, use);
        }
        byLocal.put(local, new Definition(value, expiry, standsIn));
        if (local.type().isIntegral()) {
            for (Expr.LocalAccess operand : value.all(Expr.LocalAccess.class)) {
                variables.add(operand.local());
            }
            for (Variable variable : variables) {
                dependents
                        .computeIfAbsent(variable, unused -> new ArrayList<>())
                        .add(local);
            }
        }
    }

    private int expiryOf(Stmt.Declare declare, Formula formula, Set<Variable> variables) {
        int expiry = NEVER;
        boolean readsFields = false;
        for (Variable variable : variables) {
            readsFields |= variable instanceof Field;
            List<Expr.Assign> changes = variable instanceof Local local ? local.assignments() : List.of();
            for (int at = Assignments.firstFrom(changes, declare.endIndex());
                    at < changes.size() && changes.get(at).site().index() < expiry;
                    at++) {
                expiry = Math.min(expiry, firstAfter(changes.get(at), declare));
            }
        }
        if (!formula.readsHeap() && !(readsFields && outline.routine().kind() != Routine.Kind.METHOD)) {
            return expiry;
        }
        // A closure that is made here may run after any change.
        expiry = Math.min(expiry, outline.routine().nodes().size());
        Node effect = outline.heapEffectFrom(declare.endIndex());
        for (int count = 0; effect != null && effect.site().index() < expiry; count++) {
            if (count >= MOST_EFFECTS || outline.mayChange(effect, formula)) {
                expiry = Math.min(
                        expiry,
                        count >= MOST_EFFECTS
                                ? startOfRepeats(effect, declare, effect.site().index())
                                : firstAfter(effect, declare));
            }
            effect = outline.heapEffectFrom(effect.site().index() + 1);
        }
        return expiry;
    }

    private static int firstAfter(Node change, Stmt.Declare declare) {
        return startOfRepeats(change, declare, change.isLoop() ? change.site().index() : change.endIndex());
    }

    /** The start of the outermost loop that repeats a change without the declaration, or else the given position. */
    private static int startOfRepeats(Node change, Stmt.Declare declare, int position) {
        int start = position;
        for (Node above = change.parent(); above != null; above = above.parent()) {
            Stmt body = above instanceof Stmt.Loop loop
                    ? loop.body()
                    : above instanceof Stmt.ForEach loop ? loop.body() : null;
            if (body != null && !body.contains(declare)) {
                start = above.site().index();
            }
        }
        return start;
    }
}

package dev.bitlint.analysis.graph;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells which methods are so small that they count as part of the code that calls them. */
final class Helpers {
    private static final int MOST_NODES = 80;

    private Helpers() {}

    /** The callee, if it is a helper that nothing overrides, or a getter of the caller's own class. */
    static @Nullable Routine calledBy(Expr.Call call) {
        boolean isFinal = call.method().has(Trait.FINAL);
        if (call.isConstructor()
                || JdkMethods.isOfJdk(call)
                || !isData(call.type())
                || !(isFinal
                        || (call.arguments().isEmpty()
                                && call.method().owner().equals(call.routine().owner())))) {
            return null;
        }
        Routine callee =
                call.method().hasLoop() ? null : call.method().routine().orElse(null);
        return callee != null && isHelper(callee) && (isFinal || isGetter(callee)) ? callee : null;
    }

    /** The one call that there is of a private helper, which is then read in the light of that call. */
    static Expr.@Nullable Call onlyCallOf(Routine routine) {
        if (!routine.has(Trait.PRIVATE)
                || routine.kind() != Routine.Kind.METHOD
                || !isData(routine.returnType())
                || !isHelper(routine)) {
            return null;
        }
        List<Expr.Call> calls = new ArrayList<>();
        boolean isOnly = References.allCallsOf(
                        routine, List.of(routine.unit()), call -> calls.add(call) && calls.size() == 1)
                .isPresent();
        return isOnly ? calls.get(0) : null;
    }

    static boolean mayAssignFields(Expr.Call call) {
        if (JdkMethods.isOfJdk(call)) {
            return false;
        }
        Routine helper = call.method().owner().equals(call.routine().owner()) ? calledBy(call) : null;
        return helper == null || !helper.body().all(Expr.Call.class).stream().allMatch(JdkMethods::isOfJdk);
    }

    static List<Expr> resultsOf(Routine routine) {
        List<Expr> results = new ArrayList<>();
        for (Stmt.Return exit : routine.body().all(Stmt.Return.class)) {
            if (exit.value() != null && !exit.isInClosure()) {
                results.add(exit.value());
            }
        }
        return results;
    }

    private static boolean isData(Type type) {
        return !type.is(Type.Kind.VOID);
    }

    private static boolean isGetter(Routine routine) {
        List<Expr> results = resultsOf(routine);
        return results.size() == 1
                && results.get(0).uncast() instanceof Expr.FieldAccess access
                && access.field().constant() == null;
    }

    /** It is short, has no loop, and stores to nothing but its own locals. */
    private static boolean isHelper(Routine routine) {
        if (routine.nodes().size() > MOST_NODES) {
            return false;
        }
        for (Node node : routine.nodes()) {
            if (node.isLoop()
                    || node instanceof Expr.Closure
                    || (node instanceof Expr.Assign store && !(store.target() instanceof Expr.LocalAccess))) {
                return false;
            }
        }
        return true;
    }
}

package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import dev.bitlint.knowledge.Role;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Collects a {@link Slice}: what some nodes are computed from, and what changes or tests that. */
final class SliceWalk {
    private final Routine routine;
    private final RoutineShape outline;
    private final BitSet open = new BitSet();
    private final BitSet parameters = new BitSet();
    private final BitSet walked = new BitSet();
    private final Set<Variable> variables = new HashSet<>();
    private final Set<Local> tested = new HashSet<>();
    private final Deque<Node> pending = new ArrayDeque<>();

    SliceWalk(RoutineShape outline) {
        this.outline = outline;
        this.routine = outline.routine();
    }

    Slice from(List<? extends Node> roots, List<Local> inputs) {
        pending.addAll(roots);
        inputs.stream().filter(input -> mayHoldFacts(input.type())).forEach(this::include);
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (!walked.get(node.site().index())) {
                walked.set(node.site().index());
                walk(node);
            }
        }
        return new Slice(open, parameters);
    }

    private void walk(Node node) {
        if (node instanceof Expr.LocalAccess access) {
            if (mayHoldFacts(access.type())) {
                include(access.local());
            }
        } else if (node instanceof Expr.FieldAccess access) {
            if (access.field().constant() == null) {
                open.set(node.site().index());
                include(access.field());
            }
        } else if (node instanceof Expr.ArrayAccess access) {
            walkElement(access);
        } else if (node instanceof Expr.Call call) {
            walkCall(call);
        } else if (!(node instanceof Expr.Opaque || node instanceof Expr.Closure)) {
            pending.addAll(node.children());
        }
    }

    private void walkElement(Expr.ArrayAccess access) {
        Field field = access.type().isIntegral() ? outline.formulas().tableReadBy(access.array()) : null;
        boolean isTable = field != null && TableValues.mayBeTable(field, outline.premises());
        boolean isFresh = access.array() instanceof Expr.LocalAccess array
                && array.local().declaration() != null;
        if (isTable || isFresh || access.array() instanceof Expr.NewArray) {
            open.set(access.site().index());
            pending.addAll(access.children());
        }
    }

    private void walkCall(Expr.Call call) {
        if (JdkMethods.isArithmetic(call)
                || (JdkMethods.isOfJdk(call) && JdkObjects.readsTarget(call))
                || Promises.readsOperands(outline.contractOf(call))) {
            pending.addAll(call.children());
        }
        if (!call.isConstructor()
                && !JdkMethods.isOfJdk(call)
                && !outline.usages().targetsOf(call).isEmpty()) {
            open.set(call.site().index());
            pending.addAll(call.arguments());
        }
    }

    private void include(Variable variable) {
        if (!variables.add(variable)) {
            return;
        }
        if (variable instanceof Local local) {
            if (routine.isParameter(local) && outline.usages().mayKnowCallsOf(routine)) {
                parameters.set(local.slot());
            } else if (local.declaration() instanceof Stmt.Declare declare) {
                pending.add(declare);
            } else if (local.declaration() instanceof Stmt.ForEach loop) {
                pending.add(loop.source());
            }
            local.accesses().forEach(this::includeWhatChangesOrTests);
        } else {
            for (Expr.FieldAccess access : routine.body().all(Expr.FieldAccess.class)) {
                if (access.field().equals(variable)) {
                    includeWhatChangesOrTests(access);
                }
            }
        }
    }

    private void includeWhatChangesOrTests(Expr mention) {
        Expr target = mention.parent() instanceof Expr.ArrayAccess element
                        && element.array().is(mention)
                        && mention instanceof Expr.LocalAccess access
                        && access.local().declaration() != null
                ? element
                : mention;
        Assignments.to(target).ifPresent(assign -> {
            pending.add(assign);
            includeLoopsAround(assign);
        });
        includeTestsOf(mention);
    }

    private void includeTestsOf(Expr mention) {
        Node above = mention.parent();
        for (; above instanceof Expr outer; above = above.parent()) {
            if (outer instanceof Expr.Binary binary ? binary.operator().isComparison() : mayBeCheck(outer)) {
                pending.add(outer);
            } else if (outer instanceof Expr.ArrayAccess || outer instanceof Expr.Opaque) {
                return;
            }
        }
        if (above instanceof Stmt.If choice) {
            includeRefusal(choice.then());
            Optional.ofNullable(choice.otherwise()).ifPresent(this::includeRefusal);
        } else if (above instanceof Stmt.Declare declare
                && outline.definitions().exists(declare.local())
                && tested.add(declare.local())) {
            declare.local().accesses().forEach(this::includeTestsOf);
        }
    }

    /** A branch that only calls a method may leave the throwing to that method. */
    private void includeRefusal(Stmt branch) {
        List<Stmt> steps = branch instanceof Stmt.Block block ? block.statements() : List.of(branch);
        boolean isAlone = steps.size() == 1 || (steps.size() == 2 && steps.get(1) instanceof Stmt.Return);
        if (isAlone
                && steps.get(0) instanceof Stmt.Evaluate step
                && step.expression() instanceof Expr.Call call
                && call.target() == null
                && call.method().has(Trait.FINAL)
                && !JdkMethods.isOfJdk(call)
                && call.method().routine().filter(SliceWalk::mayOnlyThrow).isPresent()) {
            open.set(call.site().index());
        }
    }

    private static boolean mayOnlyThrow(Routine callee) {
        return callee.body().all(Stmt.Return.class).isEmpty()
                && !callee.body().all(Stmt.Throw.class).isEmpty();
    }

    private void includeLoopsAround(Node change) {
        for (Node above = change.parent(); above != null; above = above.parent()) {
            if (above instanceof Stmt.Loop loop) {
                open.set(loop.site().index());
                Optional.ofNullable(loop.condition()).ifPresent(pending::add);
            } else if (above instanceof Stmt.ForEach loop) {
                open.set(loop.site().index());
                pending.add(loop.source());
            }
        }
    }

    /** A helper that is given numbers, and nothing to do with them but accept or refuse them. A whole program's may do more. */
    private boolean mayBeCheck(Expr expression) {
        if (!(expression instanceof Expr.Call call)) {
            return false;
        }
        for (Expr argument : call.arguments()) {
            if (argument.type().is(Type.Kind.ARRAY)) {
                return false;
            }
        }
        return outline.premises().isWholeProgram()
                ? !onlyPassesOn(call)
                : call.target() == null
                        && (call.type().is(Type.Kind.BOOLEAN) || call.parent() instanceof Stmt.Evaluate);
    }

    /** As to a visitor or a writer. Following those means finding and running all that may implement them. */
    private boolean onlyPassesOn(Expr.Call call) {
        return call.target() != null
                && !call.method().has(Trait.FINAL)
                && !call.type().isIntegralOrBoolean()
                && !JdkMethods.isOfJdk(call)
                && !outline.contractOf(call).isGuard()
                && !Role.CHECK.isNamedBy(call.name());
    }

    private static boolean mayHoldFacts(Type type) {
        return !type.is(Type.Kind.OBJECT) || type.name().startsWith("java.") || type.isUnknown();
    }
}

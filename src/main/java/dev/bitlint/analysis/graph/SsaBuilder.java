package dev.bitlint.analysis.graph;

import dev.bitlint.analysis.eval.JumpTargets;
import dev.bitlint.analysis.graph.Versions.State;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a routine into SSA form in one walk over its statements, in the order in which they run. */
final class SsaBuilder {
    /** A run that is on its way to the end of {@code target}. */
    private record Jump(Node target, State state) {}

    private record Branches(State whenTrue, State whenFalse) {}

    private final Versions versions;
    private final @Nullable Definition[] seen;
    private final Path[] paths;
    private final List<Jump> jumps = new ArrayList<>();
    private @Nullable Path exit;

    private SsaBuilder(Routine routine) {
        versions = new Versions(routine);
        seen = new Definition[routine.nodes().size()];
        paths = new Path[seen.length];
    }

    static Ssa build(Routine routine) {
        SsaBuilder builder = new SsaBuilder(routine);
        State end = builder.walk(routine.body(), builder.versions.start());
        builder.leave(end);
        builder.versions.simplify();
        for (int index = 0; index < builder.seen.length; index++) {
            Definition version = builder.seen[index];
            if (version != null && !(routine.nodes().get(index) instanceof Expr.Assign)) {
                builder.seen[index] = version.simplified();
                version.simplified().reads.add((Expr) routine.nodes().get(index));
            }
        }
        return new Ssa(
                builder.seen, builder.versions.first(), builder.paths, builder.exit == null ? end.path : builder.exit);
    }

    private State walk(@Nullable Node node, State state) {
        if (node == null) {
            return state;
        }
        paths[node.site().index()] = state.path;
        return node instanceof Expr expression ? expression(expression, state) : statement((Stmt) node, state);
    }

    private State walkAll(List<? extends Node> nodes, State start) {
        State state = start;
        for (int at = 0; at < nodes.size(); at++) {
            state = walk(nodes.get(at), state);
        }
        return state;
    }

    private State expression(Expr expression, State before) {
        if (expression instanceof Expr.Conditional choice) {
            return choose(choice, choice.condition(), choice.whenTrue(), choice.whenFalse(), before);
        } else if (shortCircuit(expression) != null) {
            Branches branches = test(expression, before);
            return versions.merge(branches.whenTrue(), branches.whenFalse(), expression);
        } else if (expression instanceof Expr.Closure closure) {
            State inside = before.copy();
            versions.forgetFields(closure, inside);
            walk(closure.body(), inside);
            return before;
        }
        State state = walkAll(expression.children(), before);
        if (expression instanceof Expr.Assign assign) {
            seen[assign.site().index()] = versions.store(assign, state);
        } else if (expression instanceof Expr.Call call) {
            if (versions.hasFields() && Helpers.mayAssignFields(call)) {
                versions.forgetFields(call, state);
            }
            if (!call.arguments().isEmpty()) {
                state.path = state.path.then(call, Path.Outcome.RETURNED);
            }
        } else if (Versions.variableOf(expression) != null && Assignments.isRead(expression)) {
            seen[expression.site().index()] = versions.read(expression, state);
        }
        return state;
    }

    private State statement(Stmt statement, State before) {
        if (statement instanceof Stmt.If choice) {
            return choose(choice, choice.condition(), choice.then(), choice.otherwise(), before);
        } else if (statement instanceof Stmt.Loop loop) {
            return loop(loop, before);
        } else if (statement instanceof Stmt.ForEach loop) {
            return forEach(loop, before);
        } else if (statement instanceof Stmt.Switch choice) {
            return cases(choice, before);
        } else if (statement instanceof Stmt.Try attempt) {
            return attempt(attempt, before);
        } else if (statement instanceof Stmt.Assert check) {
            Branches branches = test(check.condition(), before);
            walk(check.message(), branches.whenFalse());
            return branches.whenTrue();
        }
        State state = walkAll(statement.children(), before);
        if (statement instanceof Stmt.Declare declare) {
            versions.declare(declare.local(), state);
        } else if (statement instanceof Stmt.Labeled) {
            return land(statement, state);
        } else if (statement instanceof Stmt.Break jump) {
            return jumpTo(JumpTargets.of(jump), state);
        } else if (statement instanceof Stmt.Continue jump) {
            return jumpTo(JumpTargets.of(jump), state);
        } else if (statement instanceof Stmt.Yield jump) {
            return jumpTo(JumpTargets.of(jump) instanceof Expr.Switch choice ? choice.body() : jump, state);
        } else if (statement instanceof Stmt.Return || statement instanceof Stmt.Throw) {
            if (statement instanceof Stmt.Return && !statement.isInClosure()) {
                leave(state);
            }
            state.isDead = true;
        }
        return state;
    }

    private void leave(State state) {
        if (!state.isDead) {
            exit = exit == null ? state.path : exit.meet(state.path);
        }
    }

    private State choose(Node choice, Expr condition, Node whenTrue, @Nullable Node whenFalse, State before) {
        Branches branches = test(condition, before);
        return versions.merge(walk(whenTrue, branches.whenTrue()), walk(whenFalse, branches.whenFalse()), choice);
    }

    private Branches test(Expr condition, State before) {
        Path path = before.path;
        paths[condition.site().index()] = path;
        Expr.Binary pair = shortCircuit(condition);
        Branches branches;
        if (pair != null && pair.is(Operator.CONDITIONAL_AND)) {
            Branches left = test(pair.left(), before);
            Branches right = test(pair.right(), left.whenTrue());
            branches = new Branches(right.whenTrue(), versions.merge(left.whenFalse(), right.whenFalse(), pair));
        } else if (pair != null) {
            Branches left = test(pair.left(), before);
            Branches right = test(pair.right(), left.whenFalse());
            branches = new Branches(versions.merge(left.whenTrue(), right.whenTrue(), pair), right.whenFalse());
        } else {
            State state = expression(condition, before);
            path = state.path;
            boolean isAlwaysTrue = condition instanceof Expr.Literal literal && Boolean.TRUE.equals(literal.value());
            branches = new Branches(state, isAlwaysTrue ? state.dead() : state.copy());
        }
        branches.whenTrue().path = path.then(condition, Path.Outcome.TRUE);
        branches.whenFalse().path = path.then(condition, Path.Outcome.FALSE);
        return branches;
    }

    private static Expr.@Nullable Binary shortCircuit(Expr expression) {
        return expression instanceof Expr.Binary pair
                        && (pair.is(Operator.CONDITIONAL_AND) || pair.is(Operator.CONDITIONAL_OR))
                ? pair
                : null;
    }

    private State loop(Stmt.Loop loop, State before) {
        State state = walkAll(loop.setup(), before);
        List<Definition> heads = versions.openLoop(loop, state);
        if (!loop.testsFirst()) {
            state = runBody(loop, loop.body(), state);
        }
        Branches branches =
                loop.condition() == null ? new Branches(state, state.dead()) : test(loop.condition(), state);
        state = branches.whenTrue();
        if (loop.testsFirst()) {
            state = walkAll(loop.updates(), runBody(loop, loop.body(), state));
        }
        versions.closeLoop(heads, state);
        return land(loop, branches.whenFalse());
    }

    private State forEach(Stmt.ForEach loop, State before) {
        State head = walk(loop.source(), before);
        List<Definition> heads = versions.openLoop(loop, head);
        State round = head.copy();
        versions.declare(loop.local(), round);
        versions.closeLoop(heads, runBody(loop, loop.body(), round));
        return land(loop, head);
    }

    private State cases(Stmt.Switch choice, State before) {
        State selected = walk(choice.selector(), before);
        State state = selected.dead();
        boolean isExhaustive = choice.parent() instanceof Expr.Switch;
        for (Stmt.Case option : choice.cases()) {
            isExhaustive |= option.isDefault();
            state = walk(option, versions.merge(selected.copy(), state, option));
            if (option.isArrow()) {
                state = jumpTo(choice, state);
            }
        }
        return land(choice, isExhaustive ? state : versions.merge(state, selected, choice));
    }

    private State attempt(Stmt.Try attempt, State before) {
        int mark = versions.mark();
        int firstJump = jumps.size();
        State state = walk(attempt.body(), before.copy());
        State thrown = attempt.handlers().isEmpty() ? before : versions.interrupted(before, mark, attempt);
        for (Stmt handler : attempt.handlers()) {
            state = versions.merge(state, walk(handler, thrown.copy()), attempt);
        }
        if (attempt.finalizer() == null) {
            return state;
        }
        // The finally block runs after any store, but each way out keeps its own versions of what the block leaves
        // alone.
        State entered = versions.interrupted(before, mark, attempt);
        List<State> waysOut = new ArrayList<>(List.of(state));
        jumps.subList(Math.min(firstJump, jumps.size()), jumps.size()).forEach(jump -> waysOut.add(jump.state()));
        State left = walk(attempt.finalizer(), entered.copy());
        for (int slot = 0; slot < left.current.length; slot++) {
            if (!left.current[slot].equals(entered.current[slot])) {
                for (State way : waysOut) {
                    way.current[slot] = left.current[slot];
                }
            }
        }
        state.isDead |= left.isDead;
        return state;
    }

    private State jumpTo(Node target, State state) {
        jumps.add(new Jump(target, state));
        return state.dead();
    }

    private State land(Node target, State arriving) {
        return land(target, target, arriving);
    }

    private State runBody(Stmt loop, Stmt body, State state) {
        return land(body, loop, walk(body, state));
    }

    private State land(Node target, Node meeting, State arriving) {
        State state = arriving;
        for (int at = jumps.size() - 1; at >= 0; at--) {
            Jump jump = jumps.get(at);
            if (target.is(jump.target())) {
                state = versions.merge(state, jumps.remove(at).state(), meeting);
            }
        }
        return state;
    }
}

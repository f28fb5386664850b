package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.ThrownResults;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs statements on a state. */
final class Statements {
    private final Frame frame;

    Statements(Frame frame) {
        this.frame = frame;
    }

    void executeAll(List<Stmt> statements, State state) {
        for (int at = 0, count = statements.size(); at < count && !state.isDead(); at++) {
            execute(statements.get(at), state);
        }
    }

    void execute(Stmt statement, State state) {
        if (state.isDead()) {
            return;
        }
        frame.effort.step();
        frame.noteEntry(statement, state);
        if (statement instanceof Stmt.Evaluate evaluate) {
            frame.expressions.evaluate(evaluate.expression(), state);
        } else if (statement instanceof Stmt.Declare declare) {
            declare(declare, state);
        } else if (statement instanceof Stmt.Block block) {
            executeAll(block.statements(), state);
        } else if (statement instanceof Stmt.If choice) {
            Conditions.Branches branches = frame.conditions.branch(choice.condition(), state);
            execute(choice.then(), branches.whenTrue());
            if (choice.otherwise() != null) {
                execute(choice.otherwise(), branches.whenFalse());
            }
            branches.rejoin(state);
        } else if (statement instanceof Stmt.Loop loop) {
            Loops.run(frame, loop, state);
        } else if (statement instanceof Stmt.ForEach loop) {
            Loops.run(frame, loop, state);
        } else if (statement instanceof Stmt.Switch choice) {
            choose(choice, state);
        } else if (statement instanceof Stmt.Try attempt) {
            attempt(attempt, state);
        } else if (statement instanceof Stmt.Labeled labeled) {
            int mark = frame.jumps.mark();
            execute(labeled.body(), state);
            frame.jumps.land(labeled, mark, state);
        } else if (statement instanceof Stmt.Assert assertion) {
            check(assertion, state);
        } else {
            jump(statement, state);
        }
    }

    private void check(Stmt.Assert assertion, State state) {
        State whenOff = frame.surroundings.premises.isStrict() ? state.copy() : state.deadCopy();
        Conditions.Branches branches = frame.conditions.branch(assertion.condition(), state);
        if (assertion.message() != null) {
            frame.expressions.evaluate(assertion.message(), branches.whenFalse());
        }
        frame.jumps.raise("AssertionError", branches.whenFalse());
        state.become(branches.whenTrue());
        state.join(whenOff);
    }

    private void declare(Stmt.Declare declare, State state) {
        Expr initializer = declare.initializer();
        if (initializer == null) {
            state.assign(declare.local(), Datum.unknown());
        } else {
            Local local = declare.local();
            Datum value = frame.expressions.evaluate(initializer, state);
            frame.bind(local, local.annotations().isEmpty() ? value : frame.outline.asDeclared(local, value), state);
        }
    }

    private void jump(Stmt statement, State state) {
        if (statement instanceof Stmt.Break jump) {
            frame.jumps.leave(JumpTargets.of(jump), state, Datum.unknown());
        } else if (statement instanceof Stmt.Continue jump) {
            frame.jumps.leave(JumpTargets.of(jump), state, Datum.unknown());
        } else if (statement instanceof Stmt.Yield jump) {
            frame.jumps.leave(JumpTargets.of(jump), state, frame.expressions.evaluate(jump.value(), state));
        } else if (statement instanceof Stmt.Throw
                && ThrownResults.of(statement).isPresent()) {
            leave(ThrownResults.of(statement).get(), state);
        } else if (statement instanceof Stmt.Throw jump) {
            frame.expressions.evaluate(jump.exception(), state);
            frame.jumps.raise(jump.exception().type().simpleName(), state);
        } else if (statement instanceof Stmt.Return jump) {
            leave(jump.value(), state);
        }
    }

    private void leave(@Nullable Expr result, State state) {
        Node routine = frame.routine.body();
        if (result != null && result.type().is(Type.Kind.BOOLEAN)) {
            // Kept apart, so that a caller learns what each answer says about its arguments.
            Conditions.Branches branches = frame.conditions.branch(result, state);
            frame.jumps.leave(routine, branches.whenTrue(), Datum.of(true));
            frame.jumps.leave(routine, branches.whenFalse(), Datum.of(false));
            state.die();
        } else {
            frame.jumps.leave(
                    routine, state, result == null ? Datum.unknown() : frame.expressions.evaluate(result, state));
        }
    }

    private void choose(Stmt.Switch choice, State state) {
        Expr selector = choice.selector();
        Datum selected = frame.expressions.evaluate(selector, state);
        Optional<Value> unmatched = Optional.of(selected.as(selector.type()));
        List<State> entries = new ArrayList<>();
        for (Stmt.Case branch : choice.cases()) {
            State entry = state.deadCopy();
            for (Expr label : branch.labels()) {
                State matched = state.copy();
                Value value = frame.expressions.evaluate(label, matched).as(selector.type());
                if (selector.type().isIntegral() && value.isConstant()) {
                    new Guard(frame, selector, matched).assume(selector, value);
                    unmatched = branch.guard() == null
                            ? unmatched.flatMap(rest -> rest.without(value.constant()))
                            : unmatched;
                }
                entry.join(matched);
            }
            entries.add(entry);
        }
        State rest = state.copy();
        unmatched.ifPresentOrElse(value -> new Guard(frame, selector, rest).assume(selector, value), rest::die);

        int mark = frame.jumps.mark();
        state.die();
        for (int at = 0; at < entries.size(); at++) {
            Stmt.Case branch = choice.cases().get(at);
            state.join(entries.get(at));
            if (branch.isDefault() || branch.labels().isEmpty()) {
                state.join(rest);
            }
            if (branch.guard() != null) {
                state.become(frame.conditions.branch(branch.guard(), state).whenTrue());
            }
            executeAll(branch.body(), state);
            if (branch.isArrow()) {
                frame.jumps.leave(choice, state, Datum.unknown());
            }
        }
        if (choice.cases().stream().noneMatch(Stmt.Case::isDefault)) {
            state.join(rest);
        }
        frame.jumps.land(choice, mark, state);
    }

    /** An exception may come at any point, so handlers start from a state that has forgotten all that may change. */
    private void attempt(Stmt.Try attempt, State state) {
        State before = state.copy();
        int mark = frame.jumps.mark();
        execute(attempt.body(), state);
        Stores.forgetChanges(frame, attempt.body(), before);
        for (Stmt handler : attempt.handlers()) {
            State caught = before.copy();
            execute(handler, caught);
            state.join(caught);
        }
        Stmt finalizer = attempt.finalizer();
        if (finalizer != null) {
            attempt.handlers().forEach(handler -> Stores.forgetChanges(frame, handler, before));
            frame.jumps.since(mark).forEach(jump -> Stores.forgetChanges(frame, finalizer, jump.state()));
            if (frame.effort.isSpent()) {
                Stores.forgetChanges(frame, finalizer, state);
            } else {
                frame.quietly(() -> execute(finalizer, state));
            }
            execute(finalizer, before);
        }
    }
}

package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.Objects;

/** Runs loops: round by round while that pays, then to a state that covers all further rounds. */
final class Loops {
    private static final int ANY_ROUND = -1;
    private static final int MOST_ROUNDS = 66;
    private static final int MOST_EXACT_ROUNDS = 1100;
    private static final int MOST_WIDENINGS = 12;

    /** Takes the state at the loop's head once round. What leaves the loop jumps to it. */
    private interface Round {
        void run(State state, int number);
    }

    private Loops() {}

    static void run(Frame frame, Stmt.Loop loop, State state) {
        frame.statements.executeAll(loop.setup(), state);
        Round round = (head, number) -> {
            if (loop.testsFirst()) {
                test(frame, loop, head);
            }
            runBody(frame, loop.body(), head);
            frame.statements.executeAll(loop.updates(), head);
            if (!loop.testsFirst()) {
                test(frame, loop, head);
            }
        };
        repeat(frame, loop, round, /* hasFewItems= */ false, state);
    }

    static void run(Frame frame, Stmt.ForEach loop, State state) {
        Datum evaluated = frame.expressions.evaluate(loop.source(), state);
        Datum source =
                frame.slice.follows(loop.source()) ? Stores.withTable(frame, loop.source(), evaluated) : evaluated;
        boolean changes = loop.body().subtree().stream()
                .anyMatch(node -> node instanceof Expr array
                        && array.type().is(Type.Kind.ARRAY)
                        && ArrayUse.of(array) == ArrayUse.WRITE);
        Sequence items =
                source instanceof Sequence array && !changes ? array : Sequence.ofLength(Sequence.lengthOf(source));
        Type element = Objects.requireNonNullElse(loop.source().type().element(), Type.UNKNOWN);
        Round round = (head, number) -> {
            if (!loop.source().type().is(Type.Kind.ARRAY)) {
                frame.changeHeap(head);
            }
            if (number == ANY_ROUND || number >= items.length().min()) {
                frame.jumps.leave(loop, head.copy(), Datum.unknown());
            }
            if (number >= items.length().max()) {
                head.die();
            }
            Datum item = items.get(number == ANY_ROUND ? Sequence.ANY_LENGTH : Value.constant(Integer.SIZE, number));
            frame.bind(
                    loop.local(), Operators.convert(item, element, loop.local().type()), head);
            runBody(frame, loop.body(), head);
        };
        repeat(frame, loop, round, items.length().max() < MOST_ROUNDS, state);
    }

    private static void test(Frame frame, Stmt.Loop loop, State state) {
        if (loop.condition() != null) {
            Conditions.Branches branches = frame.conditions.branch(loop.condition(), state);
            frame.jumps.leave(loop, branches.whenFalse(), Datum.unknown());
            state.become(branches.whenTrue());
        }
    }

    private static void runBody(Frame frame, Stmt body, State state) {
        int mark = frame.jumps.mark();
        frame.statements.execute(body, state);
        frame.jumps.land(body, mark, state);
    }

    private static void repeat(Frame frame, Stmt loop, Round round, boolean hasFewItems, State state) {
        int mark = frame.jumps.mark();
        State entry = state.copy();
        int number = 0;
        while (!state.isDead()
                && frame.effort.mayUnroll()
                && frame.effort.isExact()
                && frame.jumps.mark() == mark
                && number < MOST_EXACT_ROUNDS
                && !(number == MOST_ROUNDS && neverEnds(frame, loop, round, state))) {
            round.run(state, number++);
        }

        if (!state.isDead()
                && number < MOST_ROUNDS
                && frame.slice.follows(loop)
                && frame.effort.mayUnroll()
                && (hasFewItems || isShort(frame, loop, entry))) {
            while (!state.isDead() && frame.effort.mayUnroll() && number < MOST_ROUNDS) {
                round.run(state, number++);
            }
        }

        if (!state.isDead()) {
            frame.effort.stopCountingRounds();
            runAllRounds(frame, loop, round, state);
            state.die();
        }
        frame.jumps.land(loop, mark, state);
    }

    /** Showing that takes a few rounds, where running out of rounds takes a thousand. */
    private static boolean neverEnds(Frame frame, Stmt loop, Round round, State state) {
        int mark = frame.jumps.mark();
        runAllRounds(frame, loop, round, state.copy());
        boolean isStuck = frame.jumps.mark() == mark;
        frame.jumps.dropSince(mark);
        return isStuck;
    }

    /** Runs one round from a state that covers them all. A loop that changes nothing in the slice needs no fixed point. */
    private static void runAllRounds(Frame frame, Stmt loop, Round round, State entry) {
        boolean matters = frame.effort.isLocal() || frame.slice.follows(loop) || (entry.keepsCases() && setsFlag(loop));
        int mark = frame.jumps.mark();
        State head = entry.copy();
        for (int widenings = 0; matters && widenings < MOST_WIDENINGS && !frame.effort.isSpent(); widenings++) {
            State next = head.copy();
            Frame.Observer listener = frame.mute();
            round.run(next, ANY_ROUND);
            frame.observe(listener);

            if (!head.merge(next, widenings > 0)) {
                // Widening overshoots; the entry and one more round from there win back the loop's own bounds.
                entry.join(next);
                if (listener != null || !entry.includes(head)) {
                    frame.jumps.dropSince(mark);
                    round.run(entry, ANY_ROUND);
                }
                return;
            }
            frame.jumps.dropSince(mark);
        }

        Stores.forgetChanges(frame, loop, entry);
        round.run(entry, ANY_ROUND);
    }

    /** A flag may tell apart the cases of what is in the slice. */
    private static boolean setsFlag(Stmt loop) {
        for (Expr.Assign assign : loop.all(Expr.Assign.class)) {
            if (assign.target() instanceof Expr.LocalAccess && assign.value().uncast() instanceof Expr.Literal) {
                return true;
            }
        }
        return false;
    }

    private static boolean readsWhatChanges(Expr test, Stmt.Loop loop) {
        return test.all(Expr.LocalAccess.class).stream()
                .anyMatch(access -> access.local().assignments().stream().anyMatch(loop::contains));
    }

    private static boolean isNear(Frame frame, Expr.Binary test) {
        Value left = frame.latest(test.left()).as(Type.LONG);
        Value right = frame.latest(test.right()).as(Type.LONG);
        double gap = switch (test.operator()) {
            case LESS, LESS_OR_EQUAL -> (double) right.max() - (double) left.min();
            case GREATER, GREATER_OR_EQUAL -> (double) left.max() - (double) right.min();
            default ->
                (double) left.join(right).max() - (double) left.join(right).min();
        };
        return gap <= MOST_ROUNDS;
    }

    /** Whether the loop is likely to end within a word's worth of rounds: by a near bound, or by shifting bits out. */
    private static boolean isShort(Frame frame, Stmt statement, State state) {
        if (!(statement instanceof Stmt.Loop loop) || loop.condition() == null) {
            return false;
        }
        Expr condition = loop.condition();
        frame.quietly(() -> frame.conditions.branch(condition, state.copy()));
        for (Expr.Binary test : condition.all(Expr.Binary.class)) {
            if (test.operator().isComparison() && test.left().type().isIntegral()) {
                if (isNear(frame, test)
                        && readsWhatChanges(test, loop)
                        && test.all(Expr.Binary.class).stream().noneMatch(part -> part.is(Operator.AND))) {
                    return true;
                }
            }
        }
        return condition.all(Expr.LocalAccess.class).stream()
                .flatMap(access -> access.local().assignments().stream())
                .anyMatch(assign -> loop.contains(assign)
                        && assign.value().uncast() instanceof Expr.Binary step
                        && (step.operator().isShift() || step.is(Operator.DIVIDE) || step.is(Operator.MULTIPLY)));
    }
}

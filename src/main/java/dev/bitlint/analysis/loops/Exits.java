package dev.bitlint.analysis.loops;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways out of a loop. */
final class Exits {
    private static final int MOST_TESTS = 16;

    /** Something that every round must pass. The exit is the loop's condition, or the jump that is taken otherwise. */
    record Test(Guard guard, Node exit, boolean comesFirst) {}

    final List<Test> tests = new ArrayList<>();
    /** The jumps out that belong to no test. */
    final List<Node> jumps = new ArrayList<>();

    private final Stmt loop;

    Exits(Flow flow, Stmt loop) {
        this.loop = loop;
        if (loop instanceof Stmt.Loop plain && plain.condition() != null) {
            split(flow.term(plain.condition()), true, plain.condition(), plain.testsFirst());
        }
        Stmt body = Nesting.bodyOf(loop);
        for (Stmt jump : body.all(Stmt.class)) {
            if (!leaves(jump)) {
                continue;
            }
            Node arm = jump.parent() instanceof Stmt.Block block && !block.is(body) ? block : jump;
            if (arm.parent() instanceof Stmt.If choice && Nesting.runsEachRound(choice, loop)) {
                boolean comesLast = choice.endIndex() == body.endIndex()
                        && choice.otherwise() == null
                        && body.all(Stmt.Evaluate.class).stream().anyMatch(work -> work.isBefore(choice));
                split(flow.term(choice.condition()), !arm.is(choice.then()), jump, !comesLast);
            } else {
                jumps.add(jump);
            }
        }
    }

    private void split(Term condition, boolean holds, Node exit, boolean comesFirst) {
        Term test = condition.definition();
        if (test.expression() instanceof Expr.Unary not) {
            split(test.part(not.operand()), !holds, exit, comesFirst);
        } else if (test.is(holds ? Operator.CONDITIONAL_AND : Operator.CONDITIONAL_OR) && tests.size() < MOST_TESTS) {
            split(test.left(), holds, exit, comesFirst);
            split(test.right(), holds, exit, comesFirst);
        } else if (!(test.expression() instanceof Expr.Literal fixed
                && Boolean.valueOf(holds).equals(fixed.value()))) {
            tests.add(new Test(new Guard(Guard.Kind.LOOP, test, holds), exit, comesFirst));
        }
    }

    private boolean leaves(Stmt jump) {
        if (!(jump instanceof Stmt.Break
                || jump instanceof Stmt.Return
                || jump instanceof Stmt.Throw
                || jump instanceof Stmt.Yield
                || (jump instanceof Stmt.Continue next && next.label() != null))) {
            return false;
        }
        for (Node above = jump.parent(); above != null && !above.is(loop); above = above.parent()) {
            if (stops(above, jump)) {
                return false;
            }
        }
        return !(jump instanceof Stmt.Continue && stops(loop.parent(), jump));
    }

    private static boolean stops(@Nullable Node around, Stmt jump) {
        String label = jump instanceof Stmt.Break exit
                ? exit.label()
                : jump instanceof Stmt.Continue next ? next.label() : null;
        if (label != null) {
            return around instanceof Stmt.Labeled labeled && labeled.label().equals(label);
        }
        return around instanceof Expr.Closure
                || (jump instanceof Stmt.Yield && around instanceof Expr.Switch)
                || (jump instanceof Stmt.Break && around != null && (around.isLoop() || around instanceof Stmt.Switch));
    }
}

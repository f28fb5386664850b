package dev.bitlint.analysis.graph;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the guards of a place off the path that leads to it. */
final class Guards {
    private final List<Guard> found = new ArrayList<>();
    private final @Nullable Term subject;
    private int steps;

    private Guards(@Nullable Term subject) {
        this.subject = subject;
    }

    /** With a subject, only the guards that involve it, and those in the methods that it was passed to. */
    static List<Guard> at(Context context, Node node, @Nullable Term subject) {
        Guards guards = new Guards(subject);
        guards.readUpTo(context, node);
        return guards.found;
    }

    private void readUpTo(Context context, Node node) {
        read(context, context.ssa().pathTo(node));
        Term call = context.call();
        if (call != null) {
            readUpTo(call.context, call.expression());
        }
    }

    private void read(Context context, Path latest) {
        for (Path path = latest; path != null && steps++ < Walks.MOST_STEPS; path = path.earlier()) {
            Expr step = path.step();
            if (step != null && path.outcome() != Path.Outcome.RETURNED) {
                boolean holds = path.outcome() == Path.Outcome.TRUE;
                split(kindOf(step, holds), context.term(step), holds);
            } else if (step instanceof Expr.Call call && subject != null) {
                returnedFrom(context, call, subject);
            }
        }
    }

    private void returnedFrom(Context context, Expr.Call call, Term value) {
        if (JdkMethods.isArithmetic(call)
                || context.terms(call.arguments()).stream().noneMatch(argument -> argument.involves(value))) {
            return;
        }
        Context callee = context.enter(call, Reach.PROGRAM);
        if (callee != null) {
            read(callee, callee.ssa().exit());
        } else {
            found.add(new Guard(Guard.Kind.CALL, context.term(call), true));
        }
    }

    private void split(Guard.Kind kind, Term condition, boolean holds) {
        Term test = condition.definition();
        if (steps++ > Walks.MOST_STEPS) {
            return;
        } else if (test.expression() instanceof Expr.Unary not) {
            split(kind, test.part(not.operand()), !holds);
        } else if (test.type().is(Type.Kind.BOOLEAN)
                && (holds
                        ? test.is(Operator.CONDITIONAL_AND) || test.is(Operator.AND)
                        : test.is(Operator.CONDITIONAL_OR) || test.is(Operator.OR))) {
            split(kind, test.right(), holds);
            split(kind, test.left(), holds);
        } else if (subject == null || test.involves(subject)) {
            found.add(new Guard(kind, test, holds));
        }
    }

    private static Guard.Kind kindOf(Expr condition, boolean holds) {
        Node owner = condition.parent();
        if (owner instanceof Stmt.Assert) {
            return Guard.Kind.ASSERTION;
        } else if (owner instanceof Stmt.Loop) {
            return Guard.Kind.LOOP;
        } else if (!(owner instanceof Stmt.If choice)) {
            return Guard.Kind.BRANCH;
        } else {
            Stmt otherWay = holds ? choice.otherwise() : choice.then();
            return throwsAtEnd(otherWay == null ? statementAfter(choice) : otherWay)
                    ? Guard.Kind.CHECK
                    : Guard.Kind.BRANCH;
        }
    }

    private static @Nullable Node statementAfter(Stmt statement) {
        List<Node> nodes = statement.routine().nodes();
        Node next = statement.endIndex() < nodes.size() ? nodes.get(statement.endIndex()) : null;
        return next != null && Objects.requireNonNull(next.parent()).is(statement.parent()) ? next : null;
    }

    private static boolean throwsAtEnd(@Nullable Node statement) {
        return (statement instanceof Stmt.Block block && !block.statements().isEmpty())
                ? throwsAtEnd(block.statements().get(block.statements().size() - 1))
                : statement instanceof Stmt.Throw;
    }
}

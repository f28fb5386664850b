package dev.bitlint.ir;

import java.util.Objects;
import java.util.Optional;

/** What the nesting of statements says about the order in which they run. */
public final class Nesting {
    private Nesting() {}

    /** The innermost loop that runs a node in each round. */
    public static Optional<Stmt> loopAround(Node node) {
        for (Node above = node.parent(); above != null; above = above.parent()) {
            if (repeats(above, node)) {
                return Optional.of((Stmt) above);
            }
        }
        return Optional.empty();
    }

    public static boolean repeats(Node loop, Node node) {
        return loop.isLoop()
                && loop.contains(node)
                && node.site().index() >= firstRepeated(loop).site().index();
    }

    public static Node firstRepeated(Node loop) {
        return loop instanceof Stmt.Loop plain
                ? plain.children().get(plain.setup().size())
                : bodyOf(loop);
    }

    public static Stmt bodyOf(Node loop) {
        return loop instanceof Stmt.Loop plain ? plain.body() : ((Stmt.ForEach) loop).body();
    }

    /** The largest node that holds {@code inner} and not {@code other}. */
    public static Node apartFrom(Node inner, Node other) {
        Node top = inner;
        for (Node above = top.parent(); above != null && !above.contains(other); above = above.parent()) {
            top = above;
        }
        return top;
    }

    /** Whether running {@code outer} to its end runs {@code inner} exactly once. */
    public static boolean alwaysRuns(Node inner, Node outer) {
        for (Node node = inner; !node.is(outer); node = Objects.requireNonNull(node.parent())) {
            if (isOptional(node)) {
                return false;
            }
        }
        return true;
    }

    /** Whether each full round of a loop runs the node exactly once. */
    public static boolean runsEachRound(Node node, Stmt loop) {
        Node part = apartFrom(node, loop);
        return alwaysRuns(node, part)
                && (!part.is(bodyOf(loop)) || part.all(Stmt.Continue.class).isEmpty());
    }

    private static boolean isOptional(Node node) {
        Node parent = Objects.requireNonNull(node.parent());
        boolean branches = parent instanceof Stmt.If
                || parent instanceof Expr.Conditional
                || parent instanceof Stmt.Switch
                || (parent instanceof Expr.Binary binary
                        && (binary.is(Operator.CONDITIONAL_AND) || binary.is(Operator.CONDITIONAL_OR)));
        if (branches) {
            return node.site().index() > parent.site().index() + 1;
        }
        return repeats(parent, node)
                || parent instanceof Stmt.Try
                || parent instanceof Stmt.Labeled
                || parent instanceof Stmt.Assert
                || parent instanceof Expr.Closure;
    }

    /** Whether a run can go on from one statement to a later one, as it cannot to the other branch of an {@code if}. */
    public static boolean areInSequence(Stmt first, Stmt second) {
        Node top = apartFrom(first, second);
        return top.parent() instanceof Stmt.Block
                && (top.is(first) || top.all(Stmt.Return.class).isEmpty());
    }
}

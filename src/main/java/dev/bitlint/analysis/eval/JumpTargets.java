package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import java.util.function.Predicate;

/** Finds the node at whose end a run goes on after a jump. For a {@code continue} that is the loop's body. */
public final class JumpTargets {
    private JumpTargets() {}

    public static Node of(Stmt.Break jump) {
        return above(
                jump,
                node -> jump.label() == null
                        ? node.isLoop() || node instanceof Stmt.Switch
                        : node instanceof Stmt.Labeled labeled
                                && labeled.label().equals(jump.label()));
    }

    public static Node of(Stmt.Continue jump) {
        Node loop = above(jump, node -> node.isLoop() && (jump.label() == null || hasLabel(node, jump.label())));
        return loop instanceof Stmt.Loop plain ? plain.body() : loop instanceof Stmt.ForEach each ? each.body() : loop;
    }

    public static Node of(Stmt.Yield jump) {
        return above(jump, node -> node instanceof Expr.Switch);
    }

    private static boolean hasLabel(Node node, String label) {
        return node.parent() instanceof Stmt.Labeled labeled
                && (labeled.label().equals(label) || hasLabel(labeled, label));
    }

    private static Node above(Node from, Predicate<Node> wanted) {
        for (Node node = from.parent(); node != null; node = node.parent()) {
            if (wanted.test(node)) {
                return node;
            }
        }
        return from.routine().body();
    }
}

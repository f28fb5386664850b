package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The states that have left their statements early, each waiting for the node that it goes to. */
final class Jumps {
    /** A {@code continue} goes to its loop's body, a {@code return} to the routine's, and a {@code throw} nowhere. */
    record Jump(
            @Nullable Node target,
            State state,
            Datum value,
            @Nullable String exception) {}

    private final ArrayList<Jump> pending = new ArrayList<>();

    int mark() {
        return pending.size();
    }

    List<Jump> since(int mark) {
        return pending.subList(mark, pending.size());
    }

    void dropSince(int mark) {
        while (pending.size() > mark) {
            pending.remove(pending.size() - 1);
        }
    }

    void leave(Node target, State state, Datum value) {
        add(target, state, value, null);
    }

    void raise(String exception, State state) {
        add(null, state, Datum.unknown(), exception);
    }

    private void add(@Nullable Node target, State state, Datum value, @Nullable String exception) {
        if (!state.isDead()) {
            pending.add(new Jump(target, state.copy(), value, exception));
            state.die();
        }
    }

    /** Joins into {@code state} the jumps to {@code target} since the mark, and gives the values that they carry. */
    Datum land(Node target, int mark, State state) {
        Datum carried = null;
        int kept = mark;
        for (int at = mark; at < pending.size(); at++) {
            Jump jump = pending.get(at);
            if (target.is(jump.target())) {
                state.join(jump.state());
                carried = carried == null ? jump.value() : carried.join(jump.value());
            } else {
                pending.set(kept++, jump);
            }
        }
        if (carried == null) {
            return Datum.unknown();
        }
        dropSince(kept);
        return carried;
    }

    static Node targetOf(Stmt.Break jump) {
        return above(
                jump,
                node -> jump.label() == null
                        ? node.isLoop() || node instanceof Stmt.Switch
                        : node instanceof Stmt.Labeled labeled
                                && labeled.label().equals(jump.label()));
    }

    static Node targetOf(Stmt.Continue jump) {
        Node loop = above(jump, node -> node.isLoop() && (jump.label() == null || hasLabel(node, jump.label())));
        return loop instanceof Stmt.Loop plain ? plain.body() : loop instanceof Stmt.ForEach each ? each.body() : loop;
    }

    static Node targetOf(Stmt.Yield jump) {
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

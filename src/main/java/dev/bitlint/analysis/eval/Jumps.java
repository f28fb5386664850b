package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Node;
import java.util.ArrayList;
import java.util.List;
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
}

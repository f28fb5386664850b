package dev.bitlint.flow.eval;

import dev.bitlint.flow.tree.Expr;
import dev.bitlint.flow.tree.Routine;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** For each expression of a routine, the join of all the values that it was seen to have. */
final class Facts implements Frame.Observer {
    private final @Nullable Datum[] seen;

    Facts(Routine routine) {
        seen = new Datum[routine.nodes().size()];
    }

    @Override
    public void saw(Expr expression, Frame frame) {
        Datum before = seen[expression.site().index()];
        Datum now = frame.latest(expression).withoutElements();
        seen[expression.site().index()] = before == null ? now : before.join(now);
    }

    Optional<Datum> of(Expr expression) {
        return Optional.ofNullable(seen[expression.site().index()]);
    }
}

package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Stmt;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * For each expression of a routine, the join of all the values that it can have. The routine is run only as far as the
 * questions reach.
 */
final class Facts implements Frame.Observer {
    private final Frame frame;
    private final State state;
    private final @Nullable Datum[] seen;
    private int statementsRun;

    Facts(Frame frame, State entry) {
        this.frame = frame;
        this.state = entry;
        seen = new Datum[frame.routine.nodes().size()];
        frame.observe(this);
    }

    @Override
    public void saw(Expr expression, Datum datum) {
        int index = expression.site().index();
        Datum before = seen[index];
        seen[index] = before == null ? datum.withoutElements() : before.join(datum.withoutElements());
    }

    /** Empty if no run reaches the expression. */
    Optional<Datum> of(Expr expression) {
        int index = expression.site().index();
        List<Stmt> statements = frame.routine.body().statements();
        while (statementsRun < statements.size()
                && statements.get(statementsRun).site().index() < index) {
            frame.statements.execute(statements.get(statementsRun++), state);
        }
        return Optional.ofNullable(seen[index]);
    }
}

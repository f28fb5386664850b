package dev.bitlint.analysis;

import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import java.util.List;
import java.util.Optional;

/** One choice of values for the inputs of an expression. */
public final class Sample {
    /** Thrown at a rule's judgement to say that this sample is of no use. */
    static final class Useless extends RuntimeException {
        private static final long serialVersionUID = 1;

        Useless() {
            super(null, null, false, false);
        }
    }

    /** A variable, an element or a call in the expression. Those written alike are one input. */
    public record Input(Expr expression, long value) {}

    /** A place that a wrong value gets to, with what it is there and what it should be. */
    public record Effect(Term place, long actual, long meant) {}

    private final Term subject;
    private final Replay replay;
    private final Inputs inputs;
    private final long[] values;

    Sample(Term subject, Inputs inputs, Replay replay, long[] values) {
        this.replay = replay;
        this.subject = subject;
        this.inputs = inputs;
        this.values = values.clone();
    }

    public List<Input> inputs() {
        return inputs.written().stream()
                .map(input -> new Input(input.expression(), of(input)))
                .toList();
    }

    /** The value of the expression or of a part of it, sign-extended; 0 or 1 for a boolean. */
    public long of(Expr part) {
        return of(subject.part(part));
    }

    /** As {@link #of(Expr)}, also for a part that lies behind a local or in a helper. */
    public long of(Term part) {
        return inputs.compute(part, values).orElseThrow(Useless::new);
    }

    /** The furthest that the routine is seen to carry the expression's error. Empty if it drops the error on these inputs. */
    public Optional<Effect> effectOfMeaning(long meant) {
        return replay.effectOf(values, of(subject), meant);
    }

    /** A guard on the way that may or may not let these inputs through. */
    public Optional<Guard> unreadGuard() {
        return replay.unreadGuard(values);
    }

    /** Passes over this sample unless the condition holds. */
    public void require(boolean condition) {
        if (!condition) {
            throw new Useless();
        }
    }
}

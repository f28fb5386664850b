package dev.bitlint.analysis;

import dev.bitlint.analysis.eval.Trace;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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

    private final Term subject;
    private final Inputs inputs;
    private final Screen screen;
    private final Supplier<Replay> replay;
    private final long[] values;
    private @Nullable Trace asWritten;
    private @Nullable Trace asRepaired;

    Sample(Term subject, Inputs inputs, Screen screen, Supplier<Replay> replay, long[] values) {
        this.subject = subject;
        this.inputs = inputs;
        this.screen = screen;
        this.replay = replay;
        this.values = Arrays.copyOf(values, values.length);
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

    /** A cheap test of whether the routine may go wrong, if the expression or a cast around it should have this value. */
    public boolean mayMatter(Expr place, long meant) {
        return screen.mayMatter(subject.part(place), values, of(place), meant);
    }

    /** Runs the routine from its entry, and tells whether it can get to the expression on these inputs. */
    boolean isPossible() {
        asWritten = replay.get().asWritten(values).orElse(null);
        return asWritten == null || asWritten.reachesSubject();
    }

    /** Runs the routine again with the value that was meant. It makes a difference unless both runs are seen to agree. */
    public boolean makesDifference(Expr place, long meant) {
        asRepaired = replay.get().asRepaired(values, subject.part(place), meant).orElse(null);
        return asWritten == null
                || !(asRepaired == null
                        ? replay.get().isSameEachRound(values, subject.part(place), meant)
                        : asWritten.hasSameOutcomeAs(asRepaired));
    }

    /** How the routine ends as it is written, if that is known. */
    public Optional<Trace.Exit> exit() {
        return Optional.ofNullable(asWritten).flatMap(Trace::exit);
    }

    /** How it ended in the run that {@link #makesDifference} made. */
    public Optional<Trace.Exit> repairedExit() {
        return Optional.ofNullable(asRepaired).flatMap(Trace::exit);
    }

    /** Whether every guard on the way is known to let these inputs through. */
    public boolean isCertain() {
        return screen.understandsGuards(values, test -> asWritten != null && asWritten.decides(test));
    }

    /** Passes over this sample unless the condition holds. */
    public void require(boolean condition) {
        if (!condition) {
            throw new Useless();
        }
    }
}

package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The part of a routine that one question depends on. Following a field or a call means building more code, so the
 * evaluator follows only those in the slice and takes the rest as unknown.
 *
 * @param open the nodes to follow, and the loops worth unrolling; null for all
 * @param parameters the slots of the parameters whose callers matter
 */
record Slice(@Nullable BitSet open, BitSet parameters) {
    static final Slice NOTHING = new Slice(new BitSet(), new BitSet());

    /** Above this size one evaluation of everything is cheaper than one for each question. */
    private static final int LARGEST_SLICED = 1500;

    static Slice everything(Routine routine) {
        BitSet parameters = new BitSet();
        parameters.set(0, routine.parameters().size());
        return new Slice(null, parameters);
    }

    static Slice of(Expr question, RoutineShape outline) {
        return isTooLarge(question.routine())
                ? everything(question.routine())
                : new SliceWalk(outline).from(List.of(question), List.of());
    }

    static boolean isTooLarge(Routine routine) {
        return routine.nodes().size() > LARGEST_SLICED;
    }

    static Slice ofResult(Routine routine, RoutineShape outline) {
        return new SliceWalk(outline).from(routine.body().all(Stmt.Return.class), routine.parameters());
    }

    boolean follows(Node node) {
        return open == null || open.get(node.site().index());
    }

    // Written out for speed, like those of Value.
    @Override
    public boolean equals(Object other) {
        return other instanceof Slice slice && Objects.equals(open, slice.open) && parameters.equals(slice.parameters);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(open) ^ parameters.hashCode();
    }
}

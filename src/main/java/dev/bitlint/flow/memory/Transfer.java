package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A store of one byte in each round of a loop, which copies it or combines it by {@code &}, {@code |} and {@code ^}.
 *
 * @param sources the reads that move in step with the store
 * @param key the byte of a repeating key, if there is one
 * @param combines false for a plain copy
 */
public record Transfer(
        Move target, List<Move> sources, @Nullable Expr key, boolean combines) {
    static Optional<Transfer> of(Flow flow, Sweep sweep, Move target) {
        Expr stored = target.access().stored();
        if (stored == null || target.width() != 1 || Math.abs(target.stride()) != 1) {
            return Optional.empty();
        }
        return new TransferOperands(flow, sweep, target).transferOf(stored);
    }

    /** Whether every access is at the same distance into its storage. */
    public boolean sharesIndex() {
        return sources.stream().allMatch(source -> source.start().equals(target.start()));
    }
}

package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import java.util.Optional;
import java.util.OptionalLong;

/** Why the mask of an {@code &} cannot do the wrapping or rounding that it is there for. */
public sealed interface BadMask {
    /** It is a size minus one, complemented if it {@code roundsDown}, and the size is no power of two. */
    record OfOddSize(Expr origin, OptionalLong size, boolean roundsDown, boolean proven) implements BadMask {}

    /** What the result of the {@code &} is for. */
    enum Use {
        INDEX,
        WRAP,
        PACE
    }

    /** It is the size itself. The subject is the storage that is indexed, or the counter. */
    record WholeSize(Use use, Expr subject, boolean proven) implements BadMask {}

    /** It rounds a length down, and drops a higher bit too. */
    record WithHole() implements BadMask {}

    /** {@code ~size} where {@code ~(size - 1)} would round down to a multiple. */
    record NotOfSize(Expr size) implements BadMask {}

    static Optional<BadMask> of(Flow flow, Expr.Binary and, Expr mask) {
        return new MaskInspection(flow, and, mask).fault();
    }
}

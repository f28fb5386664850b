package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A mask that is meant to round a word loop's start or end down, and has a hole: {@code n & ~8}, {@code n & -7}.
 *
 * @param lostBit the highest bit that it clears
 */
public record FaultyRounding(Expr.Binary masked, Expr length, long lostBit) {
    public static Optional<FaultyRounding> faultyIn(Flow flow, Lane lane) {
        return Stream.concat(Stream.of(lane.first().start()), lane.sweep().bound().map(Sweep.Bound::slack).stream())
                .flatMap(form -> form.quantities().stream())
                .filter(quantity -> quantity.is(Quantity.Kind.OTHER))
                .flatMap(quantity -> of(flow, quantity.node(), lane.stride()).stream())
                .findFirst();
    }

    private static Optional<FaultyRounding> of(Flow flow, Node node, long stride) {
        if (!(node instanceof Expr.Binary masked && masked.is(Operator.AND)) || Long.bitCount(stride) != 1) {
            return Optional.empty();
        }
        Expr mask = Forms.constantSide(flow, masked);
        long cleared = ~flow.constant(mask).orElse(-1) & Integer.MAX_VALUE;
        // Any other single bit is a tag.
        boolean isRounding = cleared <= 0xFF && (Long.bitCount(cleared) > 1 || cleared == stride);
        return isRounding && Long.bitCount(cleared + 1) > 1
                ? Optional.of(new FaultyRounding(masked, masked.other(mask), Long.highestOneBit(cleared)))
                : Optional.empty();
    }
}

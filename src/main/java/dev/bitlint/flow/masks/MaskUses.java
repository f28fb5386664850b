package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds where a value serves as the mask of an {@code &}. */
public final class MaskUses {
    private MaskUses() {}

    /** An {@code &} with this value, under any of its names or computed again. */
    public static Optional<Expr.Binary> with(Flow flow, Expr mask) {
        Stream<Expr> computedAgain = flow.sources(mask).stream()
                .flatMap(source -> Forms.sizeOfMask(flow, source).stream())
                .flatMap(size -> Sizes.decrementsOf(flow, Sizes.mentionsOf(flow, size)));
        return Stream.concat(Occurrences.ofCopies(flow, mask), computedAgain)
                .flatMap(mention -> after(flow, mention, Reach.PROGRAM))
                .findFirst();
    }

    /** Each {@code &} that this very value flows into as a mask, plain or complemented. */
    public static Stream<Expr.Binary> after(Flow flow, Expr mask, Reach reach) {
        return Occurrences.copiesOf(flow, mask, reach).flatMap(copy -> {
            Expr operand = copy.parent() instanceof Expr.Unary not && not.is(Expr.Unary.Kind.COMPLEMENT)
                    ? not.withCasts()
                    : copy;
            return operand.parent() instanceof Expr.Binary and
                            && and.is(Operator.AND)
                            && flow.constant(and.other(operand)).isEmpty()
                            && !clearsLowestBit(flow, and)
                    ? Stream.of(and)
                    : Stream.empty();
        });
    }

    /** {@code x & (x - 1)} tests or changes x, and masks nothing. */
    public static boolean clearsLowestBit(Flow flow, Expr.Binary and) {
        return and.children().stream()
                .anyMatch(operand -> Forms.decremented(flow, flow.localDefinition(operand))
                        .filter(size -> flow.same(size, and.other(operand)))
                        .isPresent());
    }
}

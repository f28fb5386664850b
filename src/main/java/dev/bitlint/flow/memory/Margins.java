package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Works out how many bytes the test of a word loop makes sure of. */
final class Margins {
    private static final Set<String> SIZES = Set.of("remaining", "limit", "capacity", "byteSize");

    private Margins() {}

    /** The fewest bytes that remain when a round begins. Empty where the code does not say. */
    static Optional<Long> of(Flow flow, Lane lane, Sweep.Bound bound) {
        Linear slack = bound.slack();
        if (lane.first().isRelative() && bound.pace() == 0) {
            Linear size = slack.plus(-slack.constant());
            return isSizeOf(lane, size) && slack.constant() < 0 ? Optional.of(-slack.constant()) : Optional.empty();
        }
        Optional<Linear> rounds = lane.sweep().rounds();
        if (slack.isConstant()) {
            return rounds.flatMap(count -> ofConstant(flow, lane, bound, count.constant()));
        } else if (rounds.isPresent()) {
            return rounds.get()
                    .asQuantity()
                    .filter(quantity -> quantity.is(Quantity.Kind.QUOTIENT)
                            && quantity.divisor() == lane.stride()
                            && !roundsUp(quantity))
                    .map(Quantity::divisor);
        } else if (bound.pace() != lane.stride()) {
            return Optional.empty();
        }
        Optional<Quantity> quotient = slack.find(Quantity.Kind.QUOTIENT);
        if (quotient.isPresent()) {
            return quotient.filter(quantity -> slack.terms().size() == 1
                            && slack.factorOf(quantity) == quantity.divisor()
                            && slack.constant() == -1)
                    .map(Quantity::divisor);
        }
        // A constant in the offset may be a header that the length includes, or one that it leaves out.
        long byOffset = -slack.plus(lane.first().start()).constant();
        long margin = Math.max(byOffset, byCounter(lane.sweep(), bound).orElse(Long.MAX_VALUE));
        boolean isVague = margin < Integer.BYTES / 2
                && Ranges.of(flow, slack.plus(margin)).trailingZeros() > 0
                && margin > 0;
        return margin == Long.MAX_VALUE
                        || isVague
                        || (margin == 0
                                && !isSizeOf(lane, slack.plus(lane.first().start())))
                ? Optional.empty()
                : Optional.of(margin);
    }

    private static boolean roundsUp(Quantity quotient) {
        return quotient.parts().get(0).constant() > 0;
    }

    private static Optional<Long> byCounter(Sweep sweep, Sweep.Bound bound) {
        List<Expr.LocalAccess> counters = bound.test().all(Expr.LocalAccess.class).stream()
                .filter(access -> sweep.offsets()
                                .updates()
                                .step(access.local(), sweep.loop())
                                .orElse(0)
                        != 0)
                .toList();
        if (counters.size() != 1) {
            return Optional.empty();
        }
        Expr.LocalAccess counter = counters.get(0);
        long direction = Long.signum(
                sweep.offsets().updates().step(counter.local(), sweep.loop()).orElse(0));
        return Optional.of(-bound.slack()
                .plus(sweep.offsets().onEntry(counter.local(), sweep.loop(), counter), direction)
                .constant());
    }

    /** For a fixed number of rounds: what the last finds, of an array of known length or of a count of bytes. */
    private static Optional<Long> ofConstant(Flow flow, Lane lane, Sweep.Bound bound, long rounds) {
        Expr storage = lane.first().access().storage();
        Linear start = lane.first().start();
        if (storage != null && start.isConstant() && rounds > 0 && !lane.first().isRelative()) {
            Value length = flow.length(storage);
            long last = length.max() - start.constant() - (rounds - 1) * lane.stride();
            if (length.isConstant() && last >= 0 && last < lane.span()) {
                return Optional.of(last);
            }
        }
        boolean isBare = bound.test().is(Operator.LESS)
                && bound.test().left().written() instanceof Expr.LocalAccess
                && !(flow.localDefinition(bound.test().right()) instanceof Expr.Binary);
        long last = (bound.slack().constant() + 1) % lane.stride();
        return isBare && bound.pace() == lane.stride() && last > 1 ? Optional.of(last) : Optional.empty();
    }

    /** Whether a form is the size in bytes of the lane's own storage. */
    static boolean isSizeOf(Lane lane, Linear size) {
        Linear storage = lane.first().storage();
        return size.asQuantity()
                .filter(quantity -> quantity.is(Quantity.Kind.LENGTH)
                        || (quantity.node() instanceof Expr.Call call && SIZES.contains(call.name())))
                .filter(quantity -> quantity.parts().equals(List.of(storage)))
                .isPresent();
    }
}

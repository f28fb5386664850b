package dev.bitlint.rules.handrolled;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.function.SizeNames;
import dev.bitlint.api.Check;
import dev.bitlint.api.Quotes;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.Optional;

/** A power-of-two size that is used as a shift distance, where its logarithm belongs. */
final class LinearDistance {
    private LinearDistance() {}

    static void check(Expr.Binary shift, Check check) {
        Flow flow = check.flow();
        Expr size = shift.right().uncast();
        if (!SizeNames.isSize(size)
                || (size instanceof Expr.FieldAccess access
                        && access.field().owner().name().startsWith("java."))) {
            return;
        }
        Value sizes = flow.value(size);
        boolean isBeyondWord = sizes.max() > Long.SIZE;
        if (!sizes.isPowerOfTwo() || sizes.max() <= 2 || !(isBeyondWord || isAlsoMasked(flow, shift, size))) {
            return;
        }
        Optional<Witness> witness = Witnesses.of(flow, shift, sample -> {
            sample.require(sample.of(size) > 2);
            int distance = Long.numberOfTrailingZeros(sample.of(size));
            long word = sample.of(shift.left());
            sample.require(word > 0);
            return shift.is(Operator.SHIFT_LEFT) ? word << distance : word >> distance;
        });
        check.warning(shift, Quotes.quote(size) + " is a power-of-two size, but a shift distance must be its logarithm")
                .witness(witness)
                .explains(shift)
                .repair(rewrite -> rewrite.replace(shift.right().written(), LinearStandIn.logarithm(size, true)));
    }

    /** Whether the shifted number is also cut by {@code size - 1}, which splits it at the size and not at that many bits. */
    private static boolean isAlsoMasked(Flow flow, Expr.Binary shift, Expr size) {
        return shift.operator().isRightShift()
                && shift.left() instanceof Expr.LocalAccess word
                && word.local().accesses().stream()
                        .anyMatch(access -> access.parent() instanceof Expr.Binary cut
                                && cut.is(Operator.AND)
                                && cut.other(access).uncast() instanceof Expr.Binary mask
                                && Forms.isMinusOne(flow, mask)
                                && mask.left().text().equals(size.text()));
    }
}

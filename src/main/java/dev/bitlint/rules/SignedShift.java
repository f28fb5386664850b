package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.operator;

import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.api.edit.WideningEdits;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.signs.EndlessShift;
import dev.bitlint.flow.signs.SignFill;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** A {@code >>} that fills with the sign where {@code >>>} was meant. */
final class SignedShift implements Rule {
    @Override
    public String id() {
        return "signed-shift";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(operator(Operator.SHIFT_RIGHT));
    }

    @Override
    public void check(Node node, Check check) {
        if (node instanceof Expr.Binary shift) {
            SignFill.of(check.flow(), shift).ifPresent(fill -> report(fill, check));
            EndlessShift.of(check.flow(), shift).ifPresent(endless -> report(endless, check));
        }
    }

    private static void report(SignFill fill, Check check) {
        Expr.Binary shift = fill.shift();
        int size = isNarrow(shift)
                ? shift.left().uncast().type().bits()
                : shift.type().width();
        Optional<Witness> witness = Witnesses.ofBits(
                check.flow(),
                shift,
                sample -> (sample.of(shift.left()) & Value.allBits(size))
                        >>> (sample.of(shift.right()) & (shift.type().width() - 1)));
        String place = switch (fill.kind()) {
            case ROTATION -> "the bits that the rotation brings round";
            case CARRY -> "the word that it is joined to";
            case TOP_FIELD -> "everything above the field";
        };
        Draft draft = check.fault(
                        shift,
                        "`>>` copies the sign of " + quote(shift.left()) + " over " + place,
                        fill.kind() == SignFill.Kind.ROTATION,
                        witness)
                .repair(rewrite -> unsigned(rewrite, shift));
        if (fill.evidence().line() != shift.line()) {
            draft.because("zeros are expected", fill.evidence());
        }
    }

    private static void report(EndlessShift endless, Check check) {
        Stmt.Loop loop = endless.loop();
        Expr.Binary shift = endless.shift();
        Witness witness = Witnesses.neverEnds(loop, endless.inputs());
        check.fault(
                        loop,
                        "`>>` takes a negative " + quote(shift.left())
                                + " to -1 and no further, so the loop never ends",
                        endless.reason().isFullWord(),
                        Optional.of(witness))
                .because(shift.left(), endless.reason())
                .repair(rewrite -> unsigned(rewrite, shift));
    }

    /** {@code >>>} would not help a byte or a short, whose sign has spread before it is shifted. */
    private static Rewrite unsigned(Rewrite rewrite, Expr.Binary shift) {
        return isNarrow(shift) && shift.left() instanceof Expr.Cast widened
                ? WideningEdits.zeroExtend(rewrite, widened)
                : rewrite.replaceOperator(shift, Operator.SHIFT_RIGHT_UNSIGNED);
    }

    private static boolean isNarrow(Expr.Binary shift) {
        return shift.left() instanceof Expr.Cast cast
                && cast.widens()
                && cast.operand().type().bits() < Integer.SIZE;
    }
}

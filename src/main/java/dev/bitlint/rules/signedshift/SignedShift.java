package dev.bitlint.rules.signedshift;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.operator;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.api.edit.ZeroExtension;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** A {@code >>} that fills with the sign where {@code >>>} was meant. */
public final class SignedShift implements Rule {
    @Override
    public String id() {
        return "signed-shift";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(
                operator(Operator.SHIFT_RIGHT),
                operator(Operator.SHIFT_RIGHT_UNSIGNED).inLoop());
    }

    @Override
    public void check(Node node, Check check) {
        if (node instanceof Expr.Binary code && code.type().isIntegral()) {
            Term shift = check.flow().term(code);
            EarlyEnd.of(shift).ifPresent(end -> end.report(check));
            if (!code.is(Operator.SHIFT_RIGHT)) {
                return;
            }
            SignFill.of(shift).ifPresent(fill -> report(fill, code, check));

            EndlessLoop.of(check.flow(), shift).ifPresent(endless -> report(endless, code, check));
        }
    }

    private static void report(SignFill fill, Expr.Binary shift, Check check) {
        boolean isRotation = fill.kind() == SignFill.Kind.ROTATION;
        Optional<Witness> witness = Witnesses.ofBits(check.flow(), shift, sample -> {
            long word = sample.of(shift.left());
            // All ones are the same however they are rotated.
            sample.require(!isRotation || word != -1);
            // A field is shifted down from where its mask starts.
            sample.require(fill.kind() != SignFill.Kind.TOP_FIELD
                    || fill.evidence().constant().isPresent()
                    || Long.numberOfTrailingZeros(sample.of(fill.evidence())) == sample.of(shift.right()));
            return (word & Value.allBits(fill.size()))
                    >>> (sample.of(shift.right()) & (shift.type().width() - 1));
        });
        String message = "`>>` copies the sign of " + quote(shift.left()) + " over " + fill.kind().victim;
        Draft draft = check.fault(shift, message, isRotation, witness)
                .repair(rewrite -> unsigned(rewrite, shift, fill.size()));
        Expr evidence = fill.evidence().expression();
        if (evidence.line() != shift.line()) {
            draft.because("zeros are expected", evidence);
        }
    }

    private static void report(EndlessLoop endless, Expr.Binary shift, Check check) {
        Negativity reason = endless.reason();
        String value = quote(shift.left());
        Draft draft = check.fault(
                        endless.loop(),
                        "`>>` takes a negative " + value + " to -1 and no further, so the loop never ends",
                        reason.isShown() && !reason.is(Negativity.Kind.PIECE) && !endless.testsOtherInput(shift.left()),
                        Optional.of(Witnesses.neverEnds(endless.loop(), endless.inputs())))
                .repair(rewrite ->
                        unsigned(rewrite, shift, shift.left().unwidened().type().bits()));
        String claim = value + " " + reason.description();
        reason.shownBy(shift.left()).ifPresentOrElse(code -> draft.because(claim, code), () -> draft.because(claim));
    }

    /** {@code >>>} would not help a byte or a short, whose sign has spread before it is shifted. */
    private static Rewrite unsigned(Rewrite rewrite, Expr.Binary shift, int size) {
        if (size >= Integer.SIZE) {
            return rewrite.replaceOperator(shift, Operator.SHIFT_RIGHT_UNSIGNED);
        }
        return shift.left() instanceof Expr.Cast widened
                        && widened.operand().type().bits() == size
                ? ZeroExtension.of(rewrite, widened)
                : rewrite;
    }
}

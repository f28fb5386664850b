package dev.bitlint.rules.modulo;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.edit.MaskEdits;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import java.util.List;
import java.util.Optional;

/** A remainder by a mask, where {@code &} or the size was meant. */
public final class ModuloOnMask implements Rule {
    @Override
    public String id() {
        return "modulo-on-mask";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(Subscription.operator(Operator.REMAINDER), Subscription.call("floorMod", "remainderUnsigned"));
    }

    @Override
    public void check(Node node, Check check) {
        Remainder.of(check.flow().term((Expr) node))
                .filter(remainder -> remainder.mayBeByMask() && !Moduli.isMeant(remainder))
                .ifPresent(remainder -> weigh(remainder, check));
    }

    private static void weigh(Remainder remainder, Check check) {
        // A number may have a name only to say what it is, and serve as a mask here and as a modulus there.
        boolean isPlainNumber = remainder.divisor().constant().isPresent()
                && remainder.subtraction().isEmpty()
                && remainder.maskName().isEmpty();
        Optional<Term> masking = isPlainNumber && remainder.value().max() <= Periods.SMALL_MODULUS
                ? Optional.empty()
                : Masks.firstWith(remainder.divisor());
        if (masking.isPresent()) {
            report(remainder, !isPlainNumber, check)
                    .because("it serves as a mask", masking.get().expression());
            return;
        }
        if (Moduli.hasQuotient(remainder)) {
            return;
        }
        Optional<Element> slot =
                remainder.seemsLowMask() || remainder.isKeptBesideSize() ? remainder.shortChanged() : Optional.empty();
        if (slot.isPresent()) {
            report(remainder, remainder.subtraction().isPresent(), check)
                    .because(
                            "the last slot of " + quote(slot.get().container().expression()) + " is never picked",
                            slot.get().access().expression());
            return;
        }
        Periods periods = new Periods(remainder);
        Optional<Term> twin = remainder.seemsLowMask() ? periods.longerOneNearby() : Optional.empty();
        if (twin.isPresent()) {
            String period = remainder.value().isConstant()
                    ? Long.toString(remainder.value().constant() + 1)
                    : "one more";
            report(remainder, false, check)
                    .because("the period is " + period, twin.get().expression());
            return;
        }
        (remainder.isLowMask() && remainder.value().isConstant() ? periods.signOfAField() : Optional.<String>empty())
                .or(() -> remainder.maskName().map(name -> quote(name.expression()) + " is named as a mask"))
                .ifPresent(reason -> report(remainder, false, check).because(reason));
    }

    private static Draft report(Remainder remainder, boolean sure, Check check) {
        Expr whole = remainder.whole().expression();
        Expr mask = remainder.divisor().expression();
        boolean isField = remainder.value().isConstant()
                && !remainder.isLowMask()
                && remainder.subtraction().isEmpty();
        boolean keepsBits = remainder.isLowMask() || isField;
        Optional<Witness> witness = witness(remainder, keepsBits, false, check)
                .or(() -> keepsBits ? witness(remainder, true, true, check) : Optional.empty());
        String operation = whole instanceof Expr.Call call ? call.name() : "%";
        String effect = isField ? "` does not pick its bits" : "` wraps one slot early";
        Draft draft = check.fault(
                whole, quote(mask) + " is a mask, so `" + operation + effect, sure && remainder.isLowMask(), witness);
        Expr origin = remainder.origin().expression();
        if (!mask.contains(origin)
                && (remainder.isLowMask() || remainder.subtraction().isPresent())) {
            draft.because(quote(mask) + (remainder.isLowMask() ? " is 2^n - 1" : " is a size minus one"), origin);
        }
        return draft.explains(whole)
                .repair(rewrite -> keepsBits
                        ? MaskEdits.toMask(rewrite, whole, Code.of(mask))
                        : MaskEdits.replaceOperand(rewrite, mask, sizeOf(remainder.divisor())));
    }

    private static Optional<Witness> witness(Remainder remainder, boolean anyMask, boolean anySign, Check check) {
        return Witnesses.of(check.flow(), remainder.whole().expression(), sample -> {
            long dividend = sample.of(remainder.dividend());
            long mask = sample.of(remainder.divisor());
            sample.require((anySign || dividend >= 0) && (anyMask || Masks.isLow(mask)));
            return dividend & mask;
        });
    }

    private static Code sizeOf(Term mask) {
        return Sizes.behind(mask)
                .map(Term::expression)
                .filter(mask.expression()::contains)
                .map(Code::of)
                .orElse(Code.of(mask.expression()).with(Operator.ADD, Code.atom("1")));
    }
}

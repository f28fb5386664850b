package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.operator;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.edit.MaskEdits;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.masks.Companions;
import dev.bitlint.flow.masks.Divisor;
import dev.bitlint.flow.masks.MaskNames;
import dev.bitlint.flow.masks.MaskUses;
import dev.bitlint.flow.masks.Remainder;
import dev.bitlint.flow.masks.Storage;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import java.util.List;
import java.util.Optional;

/** A remainder by a mask, where {@code &} or the size was meant. */
final class ModuloOnMask implements Rule {

    @Override
    public String id() {
        return "modulo-on-mask";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(operator(Operator.REMAINDER), call("floorMod", "remainderUnsigned"));
    }

    @Override
    public void check(Node node, Check check) {
        Flow flow = check.flow();
        Remainder remainder = Remainder.of(node).orElse(null);
        Divisor divisor = remainder == null ? null : Divisor.of(flow, remainder).orElse(null);
        if (remainder == null || divisor == null) {
            return;
        }
        boolean named = divisor.maskName().isPresent();
        boolean shaped = divisor.isLowMask() || divisor.subtraction().isPresent();
        if (!(named || shaped || MaskNames.saysMask(remainder.divisor())) || divisor.isModulus()) {
            return;
        }
        Optional<Expr.Binary> masking = MaskUses.with(flow, remainder.divisor());
        if (masking.isPresent()) {
            report(remainder, divisor, true, check).because("it serves as a mask", masking.get());
        } else if (named) {
            report(remainder, divisor, true, check)
                    .because(quote(divisor.maskName().orElseThrow()) + " is named as a mask");
        } else if (divisor.seemsLowMask() || divisor.isKeptBesideSize()) {
            checkUse(remainder, divisor, check);
        }
    }

    /** Nothing else treats the divisor as a mask, so only the work around the remainder can show that it is one. */
    private static void checkUse(Remainder remainder, Divisor divisor, Check check) {
        Optional<Storage> storage = divisor.shortChangedStorage();
        if (storage.isPresent()) {
            report(remainder, divisor, divisor.subtraction().isPresent(), check)
                    .because(
                            "the last slot of " + quote(storage.get().container()) + " is never picked",
                            storage.get().access());
            return;
        }
        if (!divisor.seemsLowMask()) {
            return;
        }
        Optional<Expr.Binary> quotient = divisor.matchingQuotient();
        if (quotient.isPresent()) {
            report(remainder, divisor, false, check).because("the period is one more", quotient.get());
        } else if (!(divisor.value().isConstant() && reportConstant(remainder, divisor, check))
                && divisor.isWrittenAsMask()) {
            check.note(remainder.whole(), quote(remainder.divisor()) + " is written as a mask, but used as a modulus")
                    .because("to keep the low bits, use `&`");
        }
    }

    private static boolean reportConstant(Remainder remainder, Divisor divisor, Check check) {
        long mask = divisor.value().constant();
        Companions companions = new Companions(check.flow(), remainder, mask);
        Optional<Expr.Binary> companion = companions.find();
        if (companion.isPresent()) {
            report(remainder, divisor, false, check).because("the period is " + (mask + 1), companion.get());
            return true;
        }
        String reason;
        if (companions.extractsField()) {
            reason = "the dividend is shifted down and cut to " + Long.bitCount(mask) + " bits";
        } else if (companions.keepsSign() && divisor.isWrittenAsMask()) {
            reason = "the remainder leaves " + quote(remainder.dividend()) + " as it is, with its sign";
        } else if (companions.isShiftedDown() && divisor.isWrittenAsMask()) {
            reason = "a shift and a mask take a field out of a word";
        } else if (divisor.isGreatestSerial()) {
            reason = "it is named as the greatest value, which the counter never takes";
        } else {
            return false;
        }
        report(remainder, divisor, false, check).because(reason);
        return true;
    }

    private static Draft report(Remainder remainder, Divisor divisor, boolean sure, Check check) {
        Flow flow = check.flow();
        Expr mask = remainder.divisor();
        boolean isField = divisor.value().isConstant()
                && !divisor.isLowMask()
                && divisor.subtraction().isEmpty();
        boolean keepsBits = divisor.isLowMask() || isField;
        Optional<Witness> witness = witness(flow, remainder, keepsBits, false)
                .or(() -> keepsBits ? witness(flow, remainder, true, true) : Optional.empty());
        String operation = remainder.whole() instanceof Expr.Call call ? call.name() : "%";
        String effect = isField ? "` does not pick its bits" : "` wraps one slot early";
        Draft draft = check.fault(
                remainder.whole(),
                quote(mask) + " is a mask, so `" + operation + effect,
                sure && divisor.isLowMask(),
                witness);
        if (!isField
                && !mask.contains(divisor.origin())
                && (divisor.isLowMask() || divisor.subtraction().isPresent())) {
            draft.because(
                    quote(mask) + (divisor.isLowMask() ? " is 2^n - 1" : " is a size minus one"), divisor.origin());
        }
        return draft.explains(remainder.whole())
                .repair(rewrite -> keepsBits
                        ? MaskEdits.toMask(rewrite, remainder, Code.of(mask))
                        : MaskEdits.replaceOperand(rewrite, mask, spellSizeOf(flow, mask)));
    }

    private static Optional<Witness> witness(Flow flow, Remainder remainder, boolean anyMask, boolean anySign) {
        return Witnesses.of(flow, remainder.whole(), sample -> {
            long dividend = sample.of(remainder.dividend());
            long mask = sample.of(remainder.divisor());
            sample.require((anySign || dividend >= 0) && (anyMask || Forms.isLowMask(mask)));
            return dividend & mask;
        });
    }

    private static Code spellSizeOf(Flow flow, Expr mask) {
        return Forms.decremented(flow, mask).map(Code::of).orElse(Code.of(mask).with(Operator.ADD, Code.atom("1")));
    }
}

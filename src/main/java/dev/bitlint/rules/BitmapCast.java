package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.bitOperator;
import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.narrowing;
import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.widening;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.edit.WideningEdits;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.signs.BitmapUse;
import dev.bitlint.flow.signs.Bitmaps;
import dev.bitlint.flow.signs.CutTest;
import dev.bitlint.flow.signs.Negativity;
import dev.bitlint.flow.signs.SignedData;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** A conversion that loses or smears bits on the way into a parameter that is taken as a bitmap. */
final class BitmapCast implements Rule {
    @Override
    public String id() {
        return "bitmap-cast";
    }

    @Override
    public List<Subscription> subscriptions() {
        Subscription scan =
                call("bitCount", "numberOfLeadingZeros", "numberOfTrailingZeros", "highestOneBit", "lowestOneBit");
        Subscription bitSet = call("valueOf").declaredBy("java.util.BitSet");
        Subscription[] uses = {
            bitOperator(), scan, bitSet, anyCall().withIntegerParameter().calling(operator(Operator.AND), scan, bitSet)
        };
        return List.of(
                widening().exceptOnConstant(value -> true).inRoutineWith(uses),
                narrowing().exceptOnConstant(value -> true).inRoutineWith(uses));
    }

    @Override
    public void check(Node node, Check check) {
        if (!(node instanceof Expr.Cast cast)
                || !(cast.widens() || cast.narrows())
                || check.flow().constant(cast).isPresent()) {
            return;
        }
        Flow flow = check.flow();
        Optional<BitmapUse> use = BitmapUse.of(flow, cast);
        if (cast.narrows()) {
            use.ifPresent(found -> checkNarrowed(cast, found, check));
            CutTest.of(flow, cast)
                    .filter(test -> !fits(flow.localValue(cast.operand()), cast.type()))
                    .ifPresent(test -> reportCutTest(cast, test, check));
        } else if (use.isPresent() && flow.localValue(cast).mayBeNegative()) {
            checkWidened(cast, use.get(), check);
        }
    }

    /** As a signed or an unsigned number. A long that is only bounded above is a size that was checked. */
    private static boolean fits(Value value, Type type) {
        return value.max() <= Value.allBits(type.bits());
    }

    private static void checkNarrowed(Expr.Cast cast, BitmapUse use, Check check) {
        Flow flow = check.flow();
        Expr word = cast.operand();
        if (fits(flow.localValue(word), cast.type())
                || use.staysBelow(flow, cast.type().bits())
                || fits(flow.value(word), cast.type())
                || Bitmaps.hasRestHandled(flow, cast)
                || Negativity.of(flow, word)
                        .filter(reason -> reason.kind().compareTo(Negativity.Kind.RANDOM) <= 0)
                        .isPresent()) {
            return;
        }
        boolean isBits = Bitmaps.isTreatedAsBits(flow, word);
        boolean isOpenInput =
                flow.localDefinition(word) instanceof Expr.LocalAccess input && !Negativity.isNamedAsCount(input);
        if (!isBits && !isOpenInput && use.kind() == BitmapUse.Kind.HIGHEST_BIT) {
            return;
        }
        Expr.Call call = use.call();
        boolean hasLongTwin = JdkMethods.isArithmetic(call)
                && call.argument(0).is(cast)
                && word.type().is(Type.Kind.LONG);
        boolean isCount =
                hasLongTwin && (call.name().equals("bitCount") || call.name().equals("numberOfTrailingZeros"));
        Optional<Witness> witness = isCount
                ? Witnesses.of(flow, call, sample -> {
                    long bits = sample.of(word);
                    sample.require(bits != 0);
                    return call.name().equals("bitCount") ? Long.bitCount(bits) : Long.numberOfTrailingZeros(bits);
                })
                : Witnesses.shownAs(flow, word.type(), cast, sample -> sample.of(word));
        String message =
                "the cast drops the upper " + (word.type().bits() - cast.type().bits()) + " bits of " + quote(word)
                        + ", which `" + call.name() + "` takes as a bitmap";
        Draft draft = explained(check.fault(isCount ? call : cast, message, isBits && isCount, witness), use);
        if (isCount) {
            draft.repair(rewrite -> rewrite.replace(call, Code.call("Long." + call.name(), Code.of(word))));
        } else {
            draft.because("give it a " + word.type().keyword() + " parameter, and drop the cast");
        }
    }

    private static void reportCutTest(Expr.Cast cast, Expr use, Check check) {
        Expr word = cast.operand();
        Draft draft = check.warning(
                        cast,
                        "only the lower half of " + quote(word) + " is kept, though " + quote(use)
                                + " can concern any bit")
                .witness(Witnesses.shownAs(check.flow(), Type.LONG, cast, sample -> {
                    sample.require((int) sample.of(word) == 0);
                    return sample.of(word);
                }))
                .explains(cast);
        draft.because(cast.explicit() ? "work on the long, without the cast" : "make the variable a long");
    }

    private static void checkWidened(Expr.Cast cast, BitmapUse use, Check check) {
        Flow flow = check.flow();
        Expr word = cast.operand();
        int size = word.type().bits();
        if (use.kind() == BitmapUse.Kind.LOWEST_BIT
                || !flow.usesBits(use.argument(), -1L << size)
                || !flow.value(use.argument()).mayBeNegative()) {
            return;
        }

        boolean isFullWord = (size < Integer.SIZE
                        && (use.kind() != BitmapUse.Kind.HIGHEST_BIT || Bitmaps.isTreatedAsBits(flow, word)))
                || Negativity.of(flow, word).filter(Negativity::isFullWord).isPresent();
        // Whoever picks a bit of a byte knows that it has eight.
        boolean isHarmless =
                use.kind() == BitmapUse.Kind.CHOSEN_BIT && (size < Integer.SIZE || use.staysBelow(flow, size));
        if (isHarmless
                || use.ignoresExtraOnes(flow)
                || !SignedData.isNegativeInPractice(flow, word)
                || (!isFullWord && use.kind() == BitmapUse.Kind.HIGHEST_BIT)) {
            return;
        }
        Optional<Witness> witness = Witnesses.ofBits(flow, cast, sample -> sample.of(word) & Value.allBits(size));
        String message = "widening " + quote(word) + " copies its top bit into the "
                + (cast.type().bits() - size) + " above it, which `"
                + use.call().name() + "` looks at";
        explained(
                        check.fault(
                                cast,
                                message,
                                isFullWord && use.look().is(use.call()) && use.kind() == BitmapUse.Kind.ALL_BITS,
                                witness),
                        use)
                .repair(rewrite -> size == Integer.SIZE && check.hasJava8()
                        ? rewrite.replace(cast, Code.call("Integer.toUnsignedLong", Code.of(word)))
                        : WideningEdits.zeroExtend(rewrite, cast));
    }

    private static Draft explained(Draft draft, BitmapUse use) {
        return use.look().is(use.call()) ? draft : draft.because("the parameter is a bitmap", use.look());
    }
}

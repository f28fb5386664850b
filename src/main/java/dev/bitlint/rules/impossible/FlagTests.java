package dev.bitlint.rules.impossible;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Flow;
import dev.bitlint.api.Check;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.bits.Comparison;
import dev.bitlint.flow.bits.MaskSources;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;

/** The part of {@link ImpossibleBitTest} that finds tests of a flag which fail although the flag is set. */
final class FlagTests {
    private FlagTests() {}

    static void check(Comparison test, Check check) {
        Flow flow = check.flow();
        boolean isAboveZero = test.splitsAt(1);
        boolean isOne = test.operator().isEquality() && test.constant() == 1;
        if (isAboveZero && test.tested().written() instanceof Expr.Binary or && or.is(Operator.OR)) {
            checkOr(test, or, check);
        }
        if (!(isAboveZero || isOne)
                || !(flow.localDefinition(test.tested()).uncast() instanceof Expr.Binary and && and.is(Operator.AND))) {
            return;
        }
        for (Expr mask : List.of(and.right(), and.left())) {
            Expr word = and.other(mask).written();
            if (isAboveZero && MaskSources.isSignFlag(flow, mask, word, test)) {
                boolean sure = flow.constant(mask).isPresent();
                report(
                        test,
                        and,
                        quote(and) + " is negative when the sign bit is set, so " + quote(test.node())
                                + " misses that bit",
                        sure,
                        value -> value < 0,
                        check);
                return;
            } else if (isOne
                    && flow.constant(word).isEmpty()
                    && flow.constant(mask).isEmpty()
                    && MaskSources.isHigherBit(flow, mask)) {
                report(
                        test,
                        and,
                        quote(and) + " keeps its bit in place, so it is 1 only for bit 0",
                        false,
                        value -> value != 0 && value != 1,
                        check);
                return;
            }
        }
    }

    /** {@code (flags | FLAG) > 0}, which tests the sign of the flags and nothing else. */
    private static void checkOr(Comparison test, Expr.Binary or, Check check) {
        long flag = check.flow().constant(or.right()).orElse(0);
        if (flag > 0 && test.node().is(Operator.GREATER) && test.constant() == 0) {
            check.warning(test.node(), quote(test.node()) + " holds whether or not " + quote(or.right()) + " is set")
                    .witness(Witnesses.of(
                            check.flow(), test.node(), sample -> (sample.of(or.left()) & flag) > 0 ? 1 : 0))
                    .repair(rewrite -> rewrite.replaceOperator(or, Operator.AND));
        }
    }

    private static void report(
            Comparison test, Expr.Binary and, String message, boolean sure, LongPredicate isMissed, Check check) {
        // Both kinds of test give for 1 what they are meant to give for any set flag.
        boolean whenSet = test.holdsFor(1);
        Optional<Witness> witness = Witnesses.of(check.flow(), test.node(), sample -> {
            sample.require(isMissed.test(sample.of(test.tested())));
            sample.require(and.all(Expr.Binary.class).stream()
                    .noneMatch(shift ->
                            shift.operator().isShift() && test.node().contains(shift) && sample.of(shift.right()) < 0));
            return whenSet ? 1 : 0;
        });
        if (witness.isPresent()) {
            check.fault(test.node(), message, sure, witness).repair(rewrite -> compareWithZero(rewrite, test, whenSet));
        }
    }

    static Rewrite compareWithZero(Rewrite rewrite, Comparison test, boolean whenSet) {
        Operator operator = whenSet ? Operator.NOT_EQUAL : Operator.EQUAL;
        if (!test.node().is(operator)) {
            rewrite.replaceOperator(test.node(), operator);
        }
        return test.constant() == 0 ? rewrite : rewrite.replace(test.bound().written(), Code.atom("0"));
    }
}

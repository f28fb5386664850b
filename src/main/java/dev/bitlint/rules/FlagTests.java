package dev.bitlint.rules;

import static dev.bitlint.rules.Draft.quote;

import dev.bitlint.finding.Witness;
import dev.bitlint.flow.Flow;
import dev.bitlint.flow.bits.Comparison;
import dev.bitlint.flow.bits.Wrapping;
import dev.bitlint.flow.tree.Assignments;
import dev.bitlint.flow.tree.Expr;
import dev.bitlint.flow.tree.Operator;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongPredicate;

/** The part of {@link ImpossibleBitTest} that finds tests of a flag which fail although the flag is set. */
final class FlagTests {
    private FlagTests() {}

    static void check(Comparison test, Check check) {
        Flow flow = check.flow();
        boolean isAboveZero = test.splitsAt(1);
        boolean isOne = test.operator().isEquality() && test.constant() == 1;
        if (!(isAboveZero || isOne || test.constant() == 0)
                || !(flow.localDefinition(test.tested()).uncast() instanceof Expr.Binary and && and.is(Operator.AND))) {
            return;
        }
        for (Expr mask : List.of(and.right(), and.left())) {
            Expr word = and.other(mask).written();
            if (isAboveZero && isSignFlag(flow, mask, word, test)) {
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
            } else if (isOne && flow.constant(word).isEmpty() && isHigherBit(flow, mask)) {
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

    /** The sign bit alone or among other flags. A run of top bits is a signed field, whose sign may be the question. */
    private static boolean isSignFlag(Flow flow, Expr mask, Expr word, Comparison test) {
        OptionalLong constant = Comparison.localConstant(flow, mask);
        if (constant.isPresent()) {
            long bits = constant.getAsLong();
            boolean isField = Long.bitCount(-bits) == 1;
            boolean isSignAlone = bits
                    == -1L
                            << (Math.max(
                                            word.type().bits(),
                                            mask.written().type().bits())
                                    - 1);
            boolean isFlags = flow.localDefinition(mask) instanceof Expr.Binary or && or.is(Operator.OR);
            return bits < 0
                    && (isSignAlone || !isField || isFlags)
                    && !(mask.written() instanceof Expr.Unary)
                    && test.siblings(flow).stream().noneMatch(other -> other.splitsAt(0));
        }
        if (word.type().bits() < Integer.SIZE || flow.constant(word).isPresent()) {
            return false;
        }
        return flow.sources(mask).stream()
                        .anyMatch(source -> isMovingBit(flow, source)
                                ? flow.value(source).mayBeNegative() && !isCountedUp(flow, source)
                                : isSignBit(flow, source))
                && flow.value(mask).mayBeNegative();
    }

    /** That a counter with no known bound could get as far as the sign bit is no evidence. */
    private static boolean isCountedUp(Flow flow, Expr source) {
        return source.uncast() instanceof Expr.Binary shift
                && flow.value(shift.right()).max() > Long.SIZE
                && flow.sources(shift.right()).stream()
                        .anyMatch(step -> step instanceof Expr.Binary sum
                                && sum.is(Operator.ADD)
                                && Assignments.spelling(sum).isPresent())
                && !Wrapping.picksBitOfWord(flow, shift);
    }

    private static boolean isSignBit(Flow flow, Expr source) {
        return source.type().isIntegral()
                && flow.constant(source).orElse(0) == -1L << (source.type().bits() - 1);
    }

    private static boolean isMovingBit(Flow flow, Expr source) {
        return source.uncast() instanceof Expr.Binary shift
                && shift.operator().isShift()
                && (flow.constant(shift.left()).isPresent()
                        ? flow.constant(shift.right()).isEmpty()
                                && Long.bitCount(flow.constant(shift.left()).getAsLong()
                                                & Value.allBits(shift.type().width()))
                                        == 1
                        : shift.is(Operator.SHIFT_LEFT)
                                && Assignments.spelling(shift).isPresent()
                                && flow.constant(shift.right()).orElse(0) == 1);
    }

    private static boolean isHigherBit(Flow flow, Expr mask) {
        if (flow.constant(mask).isPresent()) {
            return false;
        }
        List<Expr> sources = flow.sources(mask);
        return sources.stream().anyMatch(source -> isMovingBit(flow, source))
                || (sources.size() > 1
                        && sources.stream()
                                .allMatch(source ->
                                        Long.bitCount(flow.constant(source).orElse(0)) == 1));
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
        witness.ifPresent(shown -> check.fault(test.node(), message, sure, witness)
                .repair(rewrite -> compareWithZero(rewrite, test, whenSet)));
    }

    static Rewrite compareWithZero(Rewrite rewrite, Comparison test, boolean whenSet) {
        Operator operator = whenSet ? Operator.NOT_EQUAL : Operator.EQUAL;
        if (!test.node().is(operator)) {
            rewrite.replaceOperator(test.node(), operator);
        }
        return test.constant() == 0 ? rewrite : rewrite.replace(test.bound().written(), Code.atom("0"));
    }
}

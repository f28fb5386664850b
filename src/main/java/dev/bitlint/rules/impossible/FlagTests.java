package dev.bitlint.rules.impossible;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.shifts.Reached;
import dev.bitlint.analysis.shifts.Shifts;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.api.Check;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;

/** The part of {@link ImpossibleBitTest} that finds tests of a flag which fail although the flag is set. */
final class FlagTests {
    private FlagTests() {}

    static void check(Comparison test, Check check) {
        boolean isAboveZero = test.splitsAt(1);
        if (!isAboveZero && !(test.operator().isEquality() && test.constant() == 1)) {
            return;
        }
        Term and = test.tested().uncast();

        Pattern masked = and(varying("word"), any("mask"));
        if (isAboveZero
                && masked.when(found -> isSignFlag(found.get("mask"), found.get("word"), test, check.flow()))
                        .matches(and)) {
            String message = quote(and.expression()) + " is negative when the sign bit is set, so " + quote(test.node())
                    + " misses that bit";
            // With other bits in the mask, the test may be meant to fail for a negative word.
            boolean isSignAlone = and(any(), constant("mask", mask -> Long.bitCount(-mask) == 1))
                    .matches(and);
            report(test, message, isSignAlone, value -> value < 0, check);
        } else if (!isAboveZero
                && masked.when(found -> isHigherBit(found.get("mask"))).matches(and)) {
            String message = quote(and.expression()) + " keeps its bit in place, so it is 1 only for bit 0";
            report(test, message, false, value -> value != 0 && value != 1, check);
        }
    }

    private static boolean isSignFlag(Term mask, Term word, Comparison test, Flow flow) {
        int size =
                Math.max(word.unwidened().type().bits(), mask.unwidened().type().bits());
        if (mask.constant().isPresent()) {
            long bits = mask.constant().getAsLong();
            // A run of top bits is a signed field, and a mask that keeps most bits leaves a number. Their sign may be
            // the question.
            boolean isFlags = Long.bitCount(-bits) == 1
                    ? mask.unwidened(Reach.PROGRAM).is(Operator.OR) || isReadUnsigned(word)
                    : 2 * Long.bitCount(bits & Value.allBits(size)) <= size;
            return bits < 0
                    && (bits == -1L << (size - 1) || isFlags)
                    && test.siblings().stream().noneMatch(other -> other.splitsAt(0));
        }
        return word.unwidened().type().bits() >= Integer.SIZE
                && !test.isAsserted()
                && sourcesOf(mask).stream().anyMatch(source -> meetsSignBit(source, word, flow))
                && mask.value().mayBeNegative();
    }

    private static boolean isReadUnsigned(Term word) {
        return Mentions.usesOf(word).stream().anyMatch(use -> use.is(Operator.SHIFT_RIGHT_UNSIGNED));
    }

    /** A moving bit must be meant to reach the top, of a word that is expected to use that bit. A count does not. */
    private static boolean meetsSignBit(Term source, Term word, Flow flow) {
        Pattern range = and(shiftLeft(constant(-1), varying("from")), shiftRight(constant(-1), varying("to")));
        if (!isMovingBit(source)) {
            return source.type().isIntegral()
                    && (source.isConstant(-1L << (source.type().bits() - 1)) || range.matches(source));
        }
        Term distance = source.uncast().right();
        return source.value().mayBeNegative()
                && (Shifts.countsAcrossWords(distance)
                        || (isLedToTop(distance, source.type().width() - 1, flow)
                                && Negativity.of(word).isPresent()));
    }

    /** A bound that only follows from what another method works out, such as a length in bits, is no evidence. */
    private static boolean isLedToTop(Term distance, int top, Flow flow) {
        return distance.localValue().max() <= Long.SIZE
                || Reached.of(flow, distance, top).isPresent();
    }

    /** Whether it is a single bit whenever the code shows what it is, and not always bit 0. */
    private static boolean isHigherBit(Term mask) {
        List<Term> sources = mask.constant().isPresent() ? List.of() : sourcesOf(mask);
        return sources.stream()
                        .allMatch(source -> source.constant().isEmpty() || source.isConstant(0) || isOneBit(source))
                && sources.stream()
                        .anyMatch(source -> (isOneBit(source) && !source.isConstant(1)) || isMovingBit(source));
    }

    private static boolean isOneBit(Term value) {
        return Long.bitCount(
                        value.constant().orElse(0) & Value.allBits(value.type().width()))
                == 1;
    }

    /** {@code 1 << n} and {@code 0x80 >>> n}, or the step of {@code bit <<= 1}. */
    private static boolean isMovingBit(Term source) {
        Term shift = source.uncast();
        if (!shiftLeft(any(), any()).or(shiftRight(any(), any())).matches(shift)
                || shift.constant().isPresent()) {
            return false;
        }
        return isOneBit(shift.left())
                || (shift.right().isConstant(1)
                        && Mentions.updates(shift, shift.left())
                        && shift.left().sources(Reach.ROUTINE).stream().anyMatch(FlagTests::isOneBit));
    }

    /** Its sources, and past them the arguments that its own file passes. */
    private static List<Term> sourcesOf(Term mask) {
        List<Term> found = new ArrayList<>();
        for (Term source : mask.sources(Reach.PROGRAM)) {
            found.add(source);
            found.addAll(source.arguments());
        }
        return found;
    }

    private static void report(Comparison test, String message, boolean isSure, LongPredicate isMissed, Check check) {
        // Both kinds of test give for 1 what they are meant to give for any set flag.
        boolean whenSet = test.holdsFor(1);
        List<Expr.Binary> shifts = test.node().all(Expr.Binary.class).stream()
                .filter(part -> part.operator().isShift() && !(part.right() instanceof Expr.Unary))
                .toList();
        Optional<Witness> witness = Witnesses.of(check.flow(), test.node(), sample -> {
            sample.require(isMissed.test(sample.of(test.tested())));
            sample.require(shifts.stream().allMatch(shift -> sample.of(shift.right()) >= 0));
            return whenSet ? 1 : 0;
        });
        if (witness.isPresent() || (isSure && test.isDecidedBy(KnownBits.of(test.tested())))) {
            check.fault(test.node(), message, isSure, witness)
                    .repair(rewrite -> compareWithZero(rewrite, test, whenSet));
        }
    }

    static Rewrite compareWithZero(Rewrite rewrite, Comparison test, boolean whenSet) {
        Operator operator = whenSet ? Operator.NOT_EQUAL : Operator.EQUAL;
        if (!test.node().is(operator)) {
            rewrite.replaceOperator(test.node(), operator);
        }
        return test.constant() == 0
                ? rewrite
                : rewrite.replace(test.bound().expression().written(), Code.atom("0"));
    }
}

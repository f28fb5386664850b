package dev.bitlint.rules.impossible;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/**
 * The part of {@link ImpossibleBitTest} that finds a value compared with a constant that its bits rule out. Such a test
 * is often a mere precaution, so something must show that it was meant to pass.
 */
final class DecidedComparisons {
    private DecidedComparisons() {}

    static void check(Comparison test, Check check) {
        Term origin = test.tested().unwidened();
        if (!origin.type().isIntegral()) {
            return;
        }
        // A byte that is cast to char skips the numbers from 0x80 up, just as the byte itself does.
        if (origin.expression() instanceof Expr.Cast cast
                && cast.addsBits()
                && test.operator().isEquality()
                && test.constant() >> 7 == 1) {
            origin = origin.left().unwidened();
        }
        Value bits = KnownBits.of(origin);
        if (!test.isDecidedBy(bits) || bits.isConstant() || KnownBits.hasZeroSetting(origin)) {
            return;
        }
        String message = quote(test.node()) + " is always " + test.holdsFor(bits.min());
        if (KnownBits.isBitOperation(origin) && !test.isDecidedBy(Datum.anyOf(origin.type()))) {
            checkBits(test, origin, bits, message + ": " + reason(test, bits), check);
        } else if (test.isDecidedBy(Provenance.documentedRange(origin))) {
            Signedness.check(test, origin, message, check);
        }
    }

    private static void checkBits(Comparison test, Term origin, Value bits, String message, Check check) {
        boolean result = test.holdsFor(bits.min());
        boolean isMaskFirst = origin.left().constant().isPresent();
        Term operand = isMaskFirst ? origin.right() : origin.left();
        Term constant = isMaskFirst ? origin.left() : origin.right();
        long mask = maskOf(origin);
        boolean isEquality = test.operator().isEquality();
        // Whoever computes a value for one test alone expects that test to go both ways.
        boolean isMadeForTest = KnownBits.hasOneUse(origin)
                && !KnownBits.servesOtherCalls(origin, check)
                && !test.isAsserted()
                && (isEquality || (test.splitsAt(0) && Long.bitCount(mask) == 1));
        int boundSize = test.bound().unwidened().type().bits();
        boolean isSignedBound = isEquality
                && test.constant() < (isMadeForTest ? 0 : -1)
                && boundSize < Long.SIZE
                && mask == Value.allBits(boundSize);
        boolean isFlag = mask != 0 && isEquality && test.constant() == 1 && (isMadeForTest || Long.bitCount(mask) == 1);
        boolean isOrForAnd = origin.is(Operator.OR) && test.constant() == 0 && isMadeForTest;
        boolean losesEnd = (isEquality ? test.constant() == -1 : test.splitsAt(0)) && KnownBits.mayBeEnd(operand);
        boolean isSure = isSignedBound || isFlag || isOrForAnd || losesEnd;
        if (!isSure && !isMadeForTest && !(isEquality && isMisread(origin, bits, test.constant()))) {
            return;
        }
        Optional<Witness> witness = Witnesses.of(check.flow(), test.node(), sample -> {
            if (isSignedBound) {
                sample.require(sample.of(test.tested()) == (test.constant() & mask));
            } else if (isFlag) {
                sample.require(sample.of(test.tested()) == Long.lowestOneBit(mask) && (sample.of(operand) & 1) == 1);
            } else {
                sample.require(test.holdsFor(sample.of(operand) & (isOrForAnd ? sample.of(constant) : -1)) != result);
            }
            return result ? 0 : 1;
        });
        Draft draft = check.fault(test.node(), message, isSure, witness).explains(test.node());
        if (!test.node().contains(origin.expression())) {
            draft.because(quote(test.tested().expression()) + " has those bits", origin.expression());
        }
        if (isSignedBound) {
            draft.repair(rewrite -> Signedness.unsign(rewrite, test.bound(), boundSize));
        } else if (isFlag && Long.bitCount(mask) == 1 && mask != 2) {
            // With a mask of 2 a test for oddness may be meant, and with several bits a field's value.
            draft.repair(rewrite -> FlagTests.compareWithZero(rewrite, test, !result));
        } else if (isOrForAnd && test.node().contains(origin.expression())) {
            draft.repair(rewrite -> rewrite.replaceOperator((Expr.Binary) origin.expression(), Operator.AND));
        }
    }

    private static long maskOf(Term origin) {
        return origin.is(Operator.AND)
                ? origin.left().constant().orElse(origin.right().constant().orElse(0))
                : 0;
    }

    /** Whether the value could be this number if it had the other signedness, or were shifted down from under its mask. */
    private static boolean isMisread(Term origin, Value bits, long number) {
        long mask = maskOf(origin);
        if (number < 0) {
            return (mask == 0xFF || mask == 0xFFFF) && number < -1 && ~number <= mask / 2;
        }
        return mask == 0
                ? bits.min() == ~bits.max() && number >> 1 <= bits.max()
                : number < Long.lowestOneBit(mask) && (number * Long.lowestOneBit(mask) & ~mask) == 0;
    }

    private static String reason(Comparison test, Value bits) {
        long never = test.constant() & bits.zeros();
        long always = ~test.constant() & bits.ones();
        if (!test.operator().isEquality() || test.constant() < 0 || (never | always) == 0) {
            return "the value lies between " + bits.min() + " and " + bits.max();
        }
        return "bit " + Long.numberOfTrailingZeros(never != 0 ? never : always) + " of the value is "
                + (never != 0 ? "never" : "always") + " set";
    }

    static void checkLabels(Stmt.Switch choice, Check check) {
        Term selector = check.flow().term(choice.selector());
        Term origin = selector.unwidened();
        if (!origin.type().isIntegral() || !(origin.type().bits() < Integer.SIZE || KnownBits.isBitOperation(origin))) {
            return;
        }
        Value bits = KnownBits.of(origin);
        List<Expr> unreachable = choice.cases().stream()
                .flatMap(branch -> branch.labels().stream())
                .filter(label -> selector.part(label).constant().stream()
                        .anyMatch(value -> !bits.contains(value) && isMisread(origin, bits, value)))
                .toList();
        if (!unreachable.isEmpty() && !bits.isConstant()) {
            check.warning(
                            choice.selector(),
                            quote(origin.expression()) + " is never " + quote(unreachable.get(0))
                                    + ", so that case is never taken")
                    .through(unreachable.get(unreachable.size() - 1));
        }
    }
}

package dev.bitlint.rules.impossible;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Mentions;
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
import java.util.Set;
import java.util.stream.Collectors;

/** The part of {@link ImpossibleBitTest} that finds a value compared with a constant that its bits rule out. */
final class DecidedComparisons {
    private DecidedComparisons() {}

    static void check(Comparison test, Check check) {
        Term origin = test.operator().isEquality() && test.constant() != 0
                ? KnownBits.originInProgram(test.tested())
                : test.tested().unwidened();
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
        boolean result = test.holdsFor(bits.min());
        String message = quote(test.node()) + " is always " + result;
        if (KnownBits.isBitOperation(origin) && !test.isDecidedBy(Datum.anyOf(origin.type()))) {
            if (!isIdleEdgeGuard(test, bits)) {
                checkBits(test, origin, result, message + ": " + reason(test, bits), check);
            }
        } else if (test.isDecidedBy(Provenance.documentedRange(origin))) {
            Signedness.check(test, origin, message, check);
        }
    }

    /** {@code cell == 8 ? cell - 1 : cell + 1} turns back one past the range, so the live branch is right. */
    private static boolean isIdleEdgeGuard(Comparison test, Value bits) {
        if (!test.operator().isEquality() || test.constant() - 1 != bits.max()) {
            return false;
        }
        Set<Boolean> sidesThatStep = Mentions.usesOf(test.tested()).stream()
                .filter(use -> (use.is(Operator.ADD) || use.is(Operator.SUBTRACT))
                        && use.other().orElseThrow().isConstant(1))
                .flatMap(use -> use.operand().guards().stream())
                .filter(guard -> guard.test().expression().is(test.node()))
                .map(Guard::holds)
                .collect(Collectors.toSet());
        return sidesThatStep.size() == 2;
    }

    private static void checkBits(Comparison test, Term origin, boolean result, String message, Check check) {
        boolean isMaskFirst = origin.left().constant().isPresent();
        Term operand = isMaskFirst ? origin.right() : origin.left();
        Term constant = isMaskFirst ? origin.left() : origin.right();
        long mask = origin.is(Operator.AND) ? constant.constant().orElse(0) : 0;
        // A check for -1, the mark of no value, on what another routine has masked is a mere precaution.
        if (test.constant() == -1
                && !KnownBits.mayBeEnd(operand)
                && origin.seenFrom(test.node().routine()).isEmpty()) {
            return;
        }
        // A range check on a value that serves for more is needless, and harmless.
        if (!test.operator().isEquality()
                && !KnownBits.mayBeEnd(operand)
                && (mask == 0 || !KnownBits.hasOneUse(origin) || test.isAsserted())) {
            return;
        }
        int boundSize = test.bound().unwidened().type().bits();
        boolean isSignedBound = test.constant() < 0 && boundSize < Long.SIZE && mask == Value.allBits(boundSize);
        boolean isFlag = mask != 0 && test.operator().isEquality() && test.constant() == 1;
        boolean isOrForAnd = origin.is(Operator.OR) && test.constant() == 0 && KnownBits.hasOneUse(origin);
        boolean showsIntent = isSignedBound || isFlag || isOrForAnd || KnownBits.mayBeEnd(operand);
        boolean defers = test.defersToNeighbour(result);
        if (!showsIntent && defers && isMarker(test, mask)) {
            return;
        }
        boolean isSure = showsIntent || (!defers && test.constant() > 0);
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

    /** A negative number that stands for a special case, unless the mask has just made a whole byte or short unsigned. */
    private static boolean isMarker(Comparison test, long mask) {
        return test.constant() < 0 && mask > 0 && (test.constant() == -1 || (mask != 0xFF && mask != 0xFFFF));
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
        // A case for the end of a stream is idle, and no more, where the value does not come from one.
        boolean isEndIdle = origin.parts().stream().noneMatch(KnownBits::mayBeEnd);
        List<Expr> unreachable = choice.cases().stream()
                .flatMap(branch -> branch.labels().stream())
                .filter(label -> selector.part(label).constant().stream()
                        .anyMatch(value -> !bits.contains(value) && !(value == -1 && isEndIdle)))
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

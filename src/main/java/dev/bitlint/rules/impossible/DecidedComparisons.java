package dev.bitlint.rules.impossible;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Reach;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.bits.BitLayout;
import dev.bitlint.flow.bits.Comparison;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** The part of {@link ImpossibleBitTest} that finds a value compared with a constant that its bits rule out. */
final class DecidedComparisons {
    private DecidedComparisons() {}

    static void check(Comparison test, Check check) {
        Flow flow = check.flow();
        Reach reach = test.operator().isEquality() && test.constant() != 0 ? Reach.PROGRAM : Reach.ROUTINE;
        Value layout = BitLayout.of(flow, test.tested(), reach);
        Optional<Boolean> result = test.decidedBy(layout);
        if (result.isEmpty() || layout.isConstant()) {
            return;
        }
        Expr origin = BitLayout.origin(flow, test.tested(), reach);
        if (BitLayout.hasZeroSetting(flow, origin) || BitLayout.hasZeroSetting(flow, test.bound())) {
            return;
        }
        String message = quote(test.node()) + " is always " + result.get();
        if (test.decidedBy(Datum.anyOf(origin.type())).isPresent()) {
            Signedness.check(test, origin, message, check);
        } else if (origin instanceof Expr.Binary operation && isBitOperation(operation)) {
            checkBits(test, operation, result.get(), message, check);
        } else if (BitLayout.isByteRead(origin) && test.operator().isEquality() && test.constant() < 0) {
            Signedness.check(test, origin, message, check);
        }
    }

    private static boolean isBitOperation(Expr.Binary operation) {
        return operation.operator().isBitwise() || operation.operator().isShift();
    }

    private static void checkBits(Comparison test, Expr.Binary origin, boolean result, String message, Check check) {
        Flow flow = check.flow();
        boolean isWritten = test.tested().contains(origin);
        Expr constant = Forms.constantSide(flow, origin);
        Expr operand = origin.other(constant);
        long mask = Comparison.localConstant(flow, constant).orElse(0);
        boolean hidesEnd = BitLayout.isByteRead(flow.localDefinition(operand))
                && flow.localValue(operand).min() == -1;
        // Range checks on a value that was masked earlier are needless, and harmless.
        if (!test.operator().isEquality()
                && !hidesEnd
                && !(isWritten
                        && origin.is(Operator.AND)
                        && test.node().enclosing(Stmt.Assert.class).isEmpty())) {
            return;
        }
        boolean isSignedByte = origin.is(Operator.AND)
                && mask == Value.allBits(test.bound().written().type().bits())
                && test.constant() < 0
                && test.bound().written().type().bits() < Integer.SIZE;
        boolean isFlag = origin.is(Operator.AND) && test.operator().isEquality() && test.constant() == 1;
        boolean isOrForAnd = origin.is(Operator.OR) && test.constant() == 0 && isWritten;
        Optional<Witness> witness = Witnesses.of(flow, test.node(), sample -> {
            if (isSignedByte) {
                sample.require(sample.of(test.tested()) == (test.constant() & mask));
            } else if (isFlag) {
                sample.require(sample.of(test.tested()) != 0 && (!isWritten || (sample.of(operand) & 1) == 1));
            } else {
                sample.require(isWritten
                        && test.holdsFor(isOrForAnd ? sample.of(operand) & sample.of(constant) : sample.of(operand))
                                != result);
            }
            return result ? 0 : 1;
        });
        Draft draft = check.fault(test.node(), message + ": " + reason(flow, test, origin), true, witness)
                .explains(test.node());
        if (!isWritten) {
            draft.because(quote(test.tested()) + " has those bits", origin);
        }
        if (isSignedByte) {
            draft.repair(rewrite -> Signedness.unsign(rewrite, test.bound(), Long.bitCount(mask)));
        } else if (isFlag && !constant.text().equals("2")) {
            // With a mask of 2, a test for oddness is as likely to be meant as a test of that bit.
            draft.repair(rewrite -> FlagTests.compareWithZero(rewrite, test, !result));
        } else if (isOrForAnd) {
            draft.repair(rewrite -> rewrite.replaceOperator(origin, Operator.AND));
        }
    }

    private static String reason(Flow flow, Comparison test, Expr origin) {
        Value layout = BitLayout.of(flow, origin, Reach.PROGRAM);
        long never = test.constant() & layout.zeros();
        long always = ~test.constant() & layout.ones();
        if (!test.operator().isEquality() || test.constant() < 0 || (never | always) == 0) {
            return "the value lies between " + layout.min() + " and " + layout.max();
        }
        return "bit " + Long.numberOfTrailingZeros(never != 0 ? never : always) + " of the value is "
                + (never != 0 ? "never" : "always") + " set";
    }

    static void checkLabels(Stmt.Switch choice, Check check) {
        Flow flow = check.flow();
        Expr origin = flow.localDefinition(choice.selector());
        if (!origin.type().isIntegral()
                || !(origin.type().bits() < Integer.SIZE
                        || (origin instanceof Expr.Binary operation && isBitOperation(operation)))) {
            return;
        }
        Value layout = BitLayout.of(flow, origin, Reach.ROUTINE);
        List<Expr> unreachable = choice.cases().stream()
                .flatMap(branch -> branch.labels().stream())
                .filter(label -> flow.constant(label).stream().anyMatch(value -> !layout.contains(value)))
                .toList();
        if (!unreachable.isEmpty() && !layout.isConstant()) {
            check.warning(
                            choice.selector(),
                            quote(origin) + " is never " + quote(unreachable.get(0)) + ", so that case is never taken")
                    .through(unreachable.get(unreachable.size() - 1));
        }
    }
}

package dev.bitlint.rules.impossible;

import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.bitOperator;
import static dev.bitlint.api.Subscription.comparison;
import static dev.bitlint.api.Subscription.narrowing;
import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.widening;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import java.util.List;

/** A comparison or a bit expression that known bits make constant, and a test of the sign bit with {@code > 0}. */
public final class ImpossibleBitTest implements Rule {
    @Override
    public String id() {
        return "impossible-bit-test";
    }

    @Override
    public List<Subscription> subscriptions() {
        // An equality with a number other than zero is followed into fields. Any other test needs a bit operator or a
        // narrow value, in its routine or in a helper, and one that is about zero always needs an operator or a cast.
        Subscription narrowValue = widening().exceptOnConstant(value -> true);
        Subscription helper = anyCall().ofFinalMethod();
        Subscription operand = anyCall().ofIntegralType().within(comparison());
        return List.of(
                bitOperator(),
                narrowing().inRoutineWith(bitOperator(), helper.calling(bitOperator())),
                Subscription.node(Stmt.Switch.class).fromIntegralType(),
                operator(Operator::isEquality)
                        .exceptOnConstant(value -> value == 0)
                        .inRoutineWith(Subscription.constant(value -> value != 0), operand.ofFinalMethod()),
                comparison().inRoutineWith(bitOperator(), narrowing()),
                comparison()
                        .exceptOnConstant(value -> value >= 0 && value < Byte.MAX_VALUE)
                        .inRoutineWith(narrowValue),
                comparison()
                        .inRoutineWith(
                                operand.ofFinalMethod().calling(bitOperator(), narrowing(), narrowValue),
                                // A getter of the routine's own class counts as a helper too.
                                operand.withArguments(0, 0).calling(narrowing(), narrowValue)));
    }

    @Override
    public void check(Node node, Check check) {
        if (node instanceof Stmt.Switch choice) {
            DecidedComparisons.checkLabels(choice, check);
        } else if (node instanceof Expr.Cast cast && cast.narrows()) {
            CutOffBits.checkCast(cast, check);
        } else if (node instanceof Expr.Binary binary
                && binary.left().type().isIntegral()
                && binary.right().type().isIntegral()) {
            Term term = check.flow().term(binary);
            if (binary.is(Operator.AND)) {
                LostBits.checkMask(binary, term, check);
                CutOffBits.checkArgument(term, check);
            } else if (binary.operator().isShift()) {
                LostBits.checkShift(binary, term, check);
                if (binary.is(Operator.SHIFT_LEFT)) {
                    CutOffBits.checkArgument(term, check);
                    Signedness.checkLimit(term, check);
                }
            } else if (binary.is(Operator.OR)) {
                Signedness.checkOr(binary, term, check);
            } else if (binary.operator().isComparison()) {
                Comparison.of(term)
                        .ifPresentOrElse(test -> check(test, check), () -> Signedness.checkTable(binary, term, check));
            }
        }
    }

    private static void check(Comparison test, Check check) {
        if (test.tested().constant().isEmpty()) {
            FlagTests.check(test, check);
            DecidedComparisons.check(test, check);
            DeclaredBits.check(test, check);
        }
    }
}

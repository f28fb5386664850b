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
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Contract;
import java.util.List;

/** A comparison or a bit expression that known bits make constant, and a test of the sign bit with {@code > 0}. */
public final class ImpossibleBitTest implements Rule {
    @Override
    public String id() {
        return "impossible-bit-test";
    }

    /** A test needs a bit operator, in its routine or in a helper, or else a constant of the other signedness than a value. */
    @Override
    public List<Subscription> subscriptions() {
        Subscription helper = anyCall().ofFinalMethod().ofIntegralType();
        Subscription masking = helper.calling(bitOperator());
        Subscription unsigned = Subscription.constant(Signedness::isUpperHalf);
        Subscription signed = widening().from(Type.Kind.BYTE, Type.Kind.SHORT).exceptOnConstant(value -> true);
        Subscription equality = operator(Operator::isEquality);
        Subscription choice = Subscription.node(Stmt.Switch.class).fromIntegralType();
        return List.of(
                operator(Operator.AND),
                Subscription.shift(),
                narrowing().inRoutineWith(bitOperator(), masking),
                choice.inRoutineWith(bitOperator(), masking),
                choice.containing(unsigned).inRoutineWith(signed),
                comparison().inRoutineWith(bitOperator()),
                comparison().containing(masking),
                comparison().inRoutineWith(unsigned).inRoutineWith(widening(), narrowing(), helper.calling(signed)),
                equality.containing(Subscription.constant(value -> value < 0))
                        .inRoutineWith(widening().from(Type.Kind.CHAR)),
                equality.containing(Subscription.constant(value -> value < -1))
                        .inRoutineWith(anyCall().namedInContract(Contract::limitsResult)));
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
            } else if (binary.operator().isShift()) {
                LostBits.checkShift(binary, term, check);
                if (binary.is(Operator.SHIFT_LEFT)) {

                    Signedness.checkLimit(term, check);
                }
            } else if (binary.operator().isComparison()) {
                Comparison.of(term).ifPresent(test -> check(test, check));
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

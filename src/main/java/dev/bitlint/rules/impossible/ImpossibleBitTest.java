package dev.bitlint.rules.impossible;

import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.bitOperator;
import static dev.bitlint.api.Subscription.comparison;
import static dev.bitlint.api.Subscription.constant;
import static dev.bitlint.api.Subscription.narrowing;
import static dev.bitlint.api.Subscription.node;
import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.widening;

import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.flow.bits.Comparison;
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
        // An equality with a number other than zero is followed into fields and helpers. Other tests are decided here
        // or never.
        Subscription[] limits = {
            bitOperator(),
            widening().exceptOnConstant(value -> true),
            narrowing(),
            anyCall().named(name -> name.startsWith("read")).withArguments(0, 0).ofIntegralType(),
            constant(value -> value == Integer.MAX_VALUE)
        };
        return List.of(
                bitOperator(),
                narrowing().containing(bitOperator()),
                anyCall().named(name -> name.startsWith("write")).containing(bitOperator()),
                node(Stmt.Switch.class).fromIntegralType(),
                operator(Operator::isEquality).exceptOnConstant(value -> value == 0),
                comparison().inRoutineWith(limits));
    }

    @Override
    public void check(Node node, Check check) {
        if (node instanceof Stmt.Switch choice) {
            DecidedComparisons.checkLabels(choice, check);
        } else if (node instanceof Expr.Cast cast && cast.narrows()) {
            CutOffBits.checkCast(cast, check);
        } else if (node instanceof Expr.Call call && call.name().startsWith("write")) {
            CutOffBits.checkWrite(call, check);
        } else if (node instanceof Expr.Binary binary && binary.left().type().isIntegral()) {
            if (binary.is(Operator.AND)) {
                LostBits.checkMask(binary, check);
            } else if (binary.operator().isShift()) {
                LostBits.checkShift(binary, check);
            } else if (binary.is(Operator.OR)) {
                Signedness.checkOr(binary, check);
            } else {
                if (binary.operator().isEquality()) {
                    Signedness.checkTable(binary, check);
                }
                Comparison.of(check.flow(), binary).ifPresent(test -> {
                    FlagTests.check(test, check);
                    DecidedComparisons.check(test, check);
                });
            }
        }
    }
}

package dev.bitlint.rules.impossible;

import dev.bitlint.analysis.Trigger;
import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.flow.bits.Comparison;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import java.util.ArrayList;
import java.util.List;

/** A comparison or a bit expression that known bits make constant, and a test of the sign bit with {@code > 0}. */
public final class ImpossibleBitTest implements Rule {

    @Override
    public String id() {
        return "impossible-bit-test";
    }

    @Override
    public List<Trigger> triggers() {
        List<Trigger> triggers = new ArrayList<>(ComparisonTriggers.all());
        triggers.add(Trigger.anyOf("&", "<<", ">>", ">>>", "|=", "^=", "| " + Trigger.LARGE_NUMBER));
        triggers.add(Trigger.anyOf("|").withAnyOf("( byte )", "( short )", "( char )", "( int )"));
        return triggers;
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

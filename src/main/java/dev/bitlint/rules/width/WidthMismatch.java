package dev.bitlint.rules.width;

import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.shift;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.edit.Code;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import java.util.List;

/** Two parts of one idiom that disagree about a width, or about whether a number is a bit or its position. */
public final class WidthMismatch implements Rule {
    @Override
    public String id() {
        return "width-mismatch";
    }

    @Override
    public List<Subscription> subscriptions() {
        Subscription unit = Subscription.constant(Units::isUnit);
        return List.of(
                call("numberOfLeadingZeros", "highestOneBit", "lowestOneBit"),
                call("bitCount").withArguments(0, 0),
                shift(),
                operator(Operator.AND),
                Subscription.comparison()
                        .inRoutineWith(Subscription.constant(
                                bound -> bound > 0xFF && Limits.isNearEnd(bound) && bound != 0x100)),
                operator(Operator.DIVIDE).inRoutineWith(unit));
    }

    @Override
    public void check(Node node, Check check) {
        if (node instanceof Expr.Call call && call.arguments().isEmpty()) {
            new BitCounts(check.flow().term(call), call, check).inspect();
        } else if (node instanceof Expr.Binary test && test.operator().isComparison()) {
            new Limits(check.flow().term(test), check).inspect();
        } else if (node instanceof Expr.Call call && JdkMethods.isArithmetic(call)) {
            new BitScans(check.flow().term(call), call, check).inspect();
        } else if (node instanceof Expr.Binary code && code.type().isIntegral() && !code.hasImpliedType()) {
            Term operation = check.flow().term(code);
            if (code.operator().isShift()) {
                new Rotations(operation, check).inspect();
                new Zigzags(operation, check).inspect();
                new SevenBitGroups(operation, check).inspect();
            }
            if (code.is(Operator.AND)) {
                new ShortMasks(operation, check).inspect();
                new UnmaskedIndexes(operation, check).inspect();
            }
            if (!code.is(Operator.SHIFT_LEFT)) {
                new Units(operation, check).inspect();
            }
        }
    }

    /** Puts another number in a constant's place, if it is a literal that stands in the reported code. */
    static void repair(Draft draft, Expr reported, Term constant, long number) {
        if (constant.expression().written() instanceof Expr.Literal literal && reported.contains(literal)) {
            draft.repair(rewrite -> rewrite.replace(literal, Code.likeLiteral(literal, number)));
        }
    }
}

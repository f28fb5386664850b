package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.comparison;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.sign.ZeroTests;
import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.edit.Code;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Type;
import java.util.List;

/** Set bits that are counted only to learn whether there are any. */
final class CountForEmpty implements Rule {
    private static final String BIT_SET = "java.util.BitSet";

    @Override
    public String id() {
        return "count-for-empty";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(
                call("cardinality", "bitCount"),
                anyCall()
                        .withArguments(0, 0)
                        .ofType(Type.Kind.INT, Type.Kind.LONG)
                        .inRoutineWith(comparison())
                        .calling(call("cardinality")));
    }

    @Override
    public void check(Node node, Check check) {
        Expr.Call call = (Expr.Call) node;
        Term result = check.flow().term(call);
        List<Use> uses = result.uses(Reach.ROUTINE);
        if (uses.isEmpty()
                || !uses.stream().allMatch(use -> ZeroTests.holdsAtZero(use).isPresent())) {
            return;
        }
        Use first = uses.get(0);
        String message = quote(call) + " counts every set bit only to learn whether there is one";
        if (!isCount(call)) {
            // A helper that has no other caller is reported where it counts.
            Term counted = result.unwidened(Reach.PROGRAM);
            if (counted.expression() instanceof Expr.Call count
                    && isCount(count)
                    && count.routine().unit().equals(call.routine().unit())
                    && !check.flow().term(count).equals(counted)) {
                check.note(first.user().contains(call) ? first.user() : call, message)
                        .because("`" + directTest(count, true).text() + "` would do,", count);
            }
        } else if (first.operand().expression().written().is(call)) {
            Code direct = directTest(call, ZeroTests.holdsAtZero(first).orElseThrow());
            String advice = call.target() == null ? "" : ", which `isEmpty()` tells at once";
            check.note(first.user(), message + advice)
                    .equivalent(rewrite -> rewrite.replace((Expr) first.user(), direct));
        } else {
            check.note(call, quote(call) + " counts every set bit, and the count is only compared with zero")
                    .because("`" + directTest(call, true).text() + "` asks that directly");
        }
    }

    /** A subclass may define {@code isEmpty()} by its count, which would then call itself. */
    private static boolean isCount(Expr.Call call) {
        Routine routine = call.routine();
        return JdkMethods.isArithmetic(call, "bitCount")
                || (call.name().equals("cardinality")
                        && call.method().owner().is(BIT_SET)
                        && call.target() != null
                        && !(routine.name().equals("isEmpty") && routine.unit().isSubtype(routine.owner(), BIT_SET)));
    }

    private static Code directTest(Expr.Call count, boolean empty) {
        Expr set = count.target();
        if (set == null) {
            return Code.of(count.argument(0)).with(empty ? Operator.EQUAL : Operator.NOT_EQUAL, Code.atom("0"));
        }
        Code isEmpty = Code.of(set).dot("isEmpty()");
        return empty ? isEmpty : isEmpty.prefixed("!");
    }
}

package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.comparison;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.edit.Code;
import dev.bitlint.flow.masks.OneLiners;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Uses;
import java.util.List;
import java.util.Optional;

/** Set bits that are counted only to learn whether there are any. */
final class CountForEmpty implements Rule {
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
                        .within(comparison())
                        .calling(call("cardinality")));
    }

    @Override
    public void check(Node node, Check check) {
        if (!(node instanceof Expr.Call count)) {
            return;
        }
        Flow flow = check.flow();
        if (!isCardinality(count) && !JdkMethods.isArithmetic(count, "bitCount")) {
            checkHelper(count, check);
            return;
        }
        Expr.Binary test = Uses.operationOn(count).orElse(null);
        Optional<Boolean> asksForEmpty = asksForEmpty(flow, count.withCasts());
        if (test != null
                && asksForEmpty.isPresent()
                && count.withCasts().written().is(count)) {
            Code direct = directTest(count, asksForEmpty.get());
            check.note(test, quote(count) + " counts every set bit only to learn whether there is one")
                    .equivalent(rewrite -> rewrite.replace(test, direct));
        } else if (isOnlyTested(flow, count)) {
            check.note(count, quote(count) + " counts every set bit, and the count is only compared with zero")
                    .because("`" + directTest(count, true).text() + "` asks that directly");
        }
    }

    private static void checkHelper(Expr.Call call, Check check) {
        if (call.arguments().isEmpty()
                && asksForEmpty(check.flow(), call).isPresent()
                && call.parent() instanceof Expr.Binary test
                && OneLiners.resultOf(call) instanceof Expr.Call count
                && isCardinality(count)) {
            check.note(test, quote(call) + " counts every set bit only to learn whether there is one")
                    .because("`" + directTest(count, true).text() + "` would do,", count);
        }
    }

    /** A subclass may define {@code isEmpty()} by its count, which would then call itself. */
    private static boolean isCardinality(Expr.Call call) {
        return call.name().equals("cardinality")
                && call.method().owner().is("java.util.BitSet")
                && call.target() != null
                && !(call.routine().name().equals("isEmpty")
                        && call.routine().unit().isSubtype(call.routine().owner(), "java.util.BitSet"));
    }

    /** For a count that is compared so as to tell zero from all else, whether the comparison holds at zero. */
    private static Optional<Boolean> asksForEmpty(Flow flow, Expr count) {
        if (!(count.parent() instanceof Expr.Binary test && test.operator().isComparison())) {
            return Optional.empty();
        }
        long bound = flow.constant(test.other(count)).orElse(-1);
        return switch (test.operatorFrom(count)) {
            case EQUAL, LESS_OR_EQUAL -> Optional.of(true).filter(holds -> bound == 0);
            case NOT_EQUAL, GREATER -> Optional.of(false).filter(holds -> bound == 0);
            case LESS -> Optional.of(true).filter(holds -> bound == 1);
            default -> Optional.of(false).filter(holds -> bound == 1);
        };
    }

    private static boolean isOnlyTested(Flow flow, Expr.Call count) {
        return count.withCasts().parent() instanceof Stmt.Declare declare
                && !declare.local().accesses().isEmpty()
                && declare.local().accesses().stream()
                        .allMatch(read -> asksForEmpty(flow, read.withCasts()).isPresent());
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

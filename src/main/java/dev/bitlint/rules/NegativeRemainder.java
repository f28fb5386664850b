package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.operator;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.signs.Negativity;
import dev.bitlint.flow.signs.SignedRemainder;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A {@code %} that keeps a negative dividend's sign where an index, a bucket or an odd test needs none. */
final class NegativeRemainder implements Rule {
    @Override
    public String id() {
        return "negative-remainder";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(operator(Operator.REMAINDER));
    }

    @Override
    public void check(Node node, Check check) {
        if (node instanceof Expr.Binary operation) {
            SignedRemainder.of(check.flow(), operation).ifPresent(remainder -> report(remainder, check));
        }
    }

    private static void report(SignedRemainder remainder, Check check) {
        Expr.Binary operation = remainder.operation();
        Draft draft = remainder.use() == SignedRemainder.Use.ODD_TEST
                        && remainder.user().parent() instanceof Expr.Binary test
                        && test.contains(operation)
                ? reportOddTest(test, remainder.user(), remainder.reason().kind() != Negativity.Kind.OPEN, check)
                : reportIndex(remainder, check);
        draft.because(operation.left(), remainder.reason());
        if (remainder.user().line() != operation.line()) {
            draft.because(
                    "it must not be negative",
                    Objects.requireNonNull(remainder.user().parent()));
        }
    }

    private static Draft reportOddTest(Expr.Binary test, Expr remainder, boolean sure, Check check) {
        boolean isEqual = test.is(Operator.EQUAL);
        Optional<Witness> witness =
                Witnesses.of(check.flow(), test, sample -> (sample.of(remainder) != 0) == isEqual ? 1 : 0);
        return check.fault(test, quote(remainder) + " is -1, not 1, for an odd negative number", sure, witness)
                .repair(rewrite -> rewrite.replaceOperator(test, test.operator().negated())
                        .replace(test.other(remainder), Code.atom("0")));
    }

    private static Draft reportIndex(SignedRemainder remainder, Check check) {
        Expr.Binary operation = remainder.operation();
        Optional<Witness> witness = Witnesses.of(check.flow(), operation, sample -> {
            sample.require(sample.of(operation.right()) > 0);
            return Math.floorMod(sample.of(operation.left()), sample.of(operation.right()));
        });
        String message = remainder.abs().isPresent()
                ? "`abs` of the smallest " + operation.left().uncast().type().keyword()
                        + " is negative, and then so is " + quote(operation)
                : quote(operation) + " is negative whenever " + quote(operation.left()) + " is";
        boolean sure = remainder.use() == SignedRemainder.Use.INDEX
                && remainder.reason().source() instanceof Expr.Call call
                && JdkMethods.isOfJdk(call);
        Draft draft = check.fault(operation, message, sure, witness);
        // With abs kept inside, every result that was right stays as it was.
        return operation.isCompound() || !check.hasJava8()
                ? draft.because("use `Math.floorMod`")
                : draft.repair(rewrite -> rewrite.replace(
                        operation, Code.call("Math.floorMod", Code.of(operation.left()), Code.of(operation.right()))));
    }
}

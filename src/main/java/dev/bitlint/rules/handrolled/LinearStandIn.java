package dev.bitlint.rules.handrolled;

import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.node;
import static dev.bitlint.api.Subscription.operator;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.function.ScaledSize;
import dev.bitlint.analysis.function.SizeNames;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Quotes;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A size, or a linear function of one, where its logarithm belongs. They agree for a few small sizes, so tests pass. */
final class LinearStandIn {
    private LinearStandIn() {}

    static List<Subscription> subscriptions() {
        Predicate<String> claims = name -> SizeNames.claimOf(name) != SizeNames.Claim.NONE;
        return List.of(
                node(Stmt.Declare.class).named(claims),
                node(Expr.Assign.class).named(claims),
                node(Stmt.Return.class).inRoutineNamed(claims),
                anyCall()
                        .containing(operator(
                                Operator.SUBTRACT,
                                Operator.DIVIDE,
                                Operator.SHIFT_RIGHT,
                                Operator.SHIFT_RIGHT_UNSIGNED)));
    }

    static void check(Node node, Check check) {
        if (node instanceof Stmt.Declare declare && declare.initializer() != null) {
            stored(declare.initializer(), declare.local().name(), check);
        } else if (node instanceof Expr.Assign assign && assign.form() == Expr.Assign.Form.PLAIN) {
            Variable.namedBy(assign.target()).ifPresent(target -> stored(assign.value(), target.name(), check));
        } else if (node instanceof Stmt.Return exit
                && exit.value() != null
                && exit.parent() instanceof Stmt.Block body
                && body.parent() == null) {
            stored(exit.value(), node.routine().name(), check);
        } else if (node instanceof Expr.Call call && !JdkMethods.isOfJdk(call)) {
            passed(call, check);
        }
    }

    private static void passed(Expr.Call call, Check check) {
        for (int at = 0; at < call.arguments().size(); at++) {
            Expr argument = call.argument(at);
            if (!(argument.uncast() instanceof Expr.Binary step)
                    || !((step.is(Operator.SUBTRACT) && check.flow().isConstant(step.right(), 1))
                            || step.is(Operator.DIVIDE)
                            || step.operator().isRightShift())
                    || ScaledSize.of(check.flow(), argument).isEmpty()) {
                continue;
            }
            int position = at;
            call.method()
                    .routine()
                    .map(Routine::parameters)
                    .filter(parameters -> position < parameters.size())
                    .map(parameters -> parameters.get(position).name())
                    .or(() -> Optional.of(call.name())
                            .filter(name ->
                                    name.startsWith("set") && call.arguments().size() == 1))
                    .ifPresent(name -> stored(argument, name, check));
        }
    }

    private static void stored(Expr value, String name, Check check) {
        Flow flow = check.flow();
        SizeNames.Claim claim = value.type().isIntegral() ? SizeNames.claimOf(name) : SizeNames.Claim.NONE;
        if (claim == SizeNames.Claim.NONE || flow.constant(value).isPresent()) {
            return;
        }
        Expr subject = ScaledSize.of(flow, value).isPresent() ? value : flow.localDefinition(value);
        ScaledSize linear = ScaledSize.of(flow, subject).orElse(null);
        boolean isLog2 = claim == SizeNames.Claim.LOG2;
        if (linear == null || !(isLog2 || linear.isShownByShifts(flow, claim))) {
            return;
        }
        Value sizes = flow.value(linear.size());
        boolean isLarge = flow.value(linear.units()).max() > Long.SIZE;
        if (!isLarge || sizes.isConstant() || !(sizes.isPowerOfTwo() || (isLog2 && linear.isMerelyASize(flow)))) {
            return;
        }

        Optional<Witness> witness = Witnesses.of(flow, subject, sample -> {
            long units = sample.of(linear.units());
            sample.require(units > 2 && Long.bitCount(units) == 1);
            return Long.numberOfTrailingZeros(units);
        });
        Draft draft = check.warning(
                        subject,
                        "`" + name + "` is named as a logarithm, but " + Quotes.quote(subject) + " grows in step with "
                                + Quotes.quote(linear.size()))
                .witness(witness);
        if (linear.added() == 0 || linear.added() == -1) {
            draft.repair(rewrite -> rewrite.replace(subject.uncast(), logarithm(linear.units(), sizes.isPowerOfTwo())));
        }
    }

    static Code logarithm(Expr size, boolean isPowerOfTwo) {
        int width = size.type().width();
        Code count = Code.call(
                Code.owner(width) + (isPowerOfTwo ? "numberOfTrailingZeros" : "numberOfLeadingZeros"), Code.of(size));
        return isPowerOfTwo ? count : Code.atom(Integer.toString(width - 1)).with(Operator.SUBTRACT, count);
    }
}

package dev.bitlint.rules.flags;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.rules.flags.FlagUse.Action;
import java.util.List;

/** A flag whose value or operator does not fit the other flags of its word. */
public final class FlagMisuse implements Rule {
    @Override
    public String id() {
        return "flag-misuse";
    }

    /** A wrong {@code =} or {@code ==} is found from the bit operator beside it. */
    @Override
    public List<Subscription> subscriptions() {
        return List.of(
                Subscription.operator(Operator.AND, Operator.OR, Operator.XOR, Operator.SHIFT_LEFT),
                Subscription.anyCall().namedInContract(contract -> contract.has(Tag.COPY)));
    }

    @Override
    public void check(Node node, Check check) {
        if (node instanceof Expr.Call call) {
            Clearings.checkResult(call, check);
            return;
        }
        Term operation = check.flow().term((Expr) node);
        if (operation.is(Operator.SHIFT_LEFT)) {
            Overwrites.check(operation, check);
            FlagValues.checkDeclaration(operation, check);
            Declarations.check(operation, check);
            Positions.checkVariable(operation, check);
            return;
        }
        if (operation.is(Operator.OR)) {
            Clearings.checkOr(operation, check);
        }
        for (FlagUse written : FlagUse.in(operation)) {

            if (written.is(Action.KEEP)) {
                KeptFlags.check(written, check);
            } else if (!written.is(Action.EXTRACT)) {
                for (FlagUse use : Families.of(check.flow()).withCalls(written)) {
                    FlagValues.check(use, check);
                    Positions.check(use, check);
                    Runs.check(use, check);
                }
            }
        }
    }
}

package dev.bitlint.rules.layout;

import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.routine;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import java.util.List;

/** Fields of a word whose masks and distances contradict each other. */
public final class BitLayoutMismatch implements Rule {
    @Override
    public String id() {
        return "bit-layout-mismatch";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(routine()
                .containing(
                        Subscription.shift(),
                        operator(Operator.OR),
                        operator(Operator.AND).exceptOnConstant(any -> true)));
    }

    @Override
    public void check(Node body, Check check) {
        Joins joins = new Joins(check);
        Splits splits = new Splits(check, body.routine());
        for (Expr.Binary operation : body.all(Expr.Binary.class)) {
            if (!operation.type().isIntegral()) {
                continue;
            }
            if (operation.is(Operator.OR) || operation.is(Operator.ADD)) {
                Term word = check.flow().term(operation);
                boolean joinsConstant = word.left().constant().isPresent()
                        || word.right().constant().isPresent();
                if (!joinsConstant && !Distances.check(word, check)) {
                    joins.check(word);
                    BareJoins.checkDistances(word, check);
                }
            } else if (operation.is(Operator.AND)) {
                BareJoins.checkAnd(check.flow().term(operation), check);
            } else if (operation.operator().isRightShift()) {
                Term shift = check.flow().term(operation);
                if (shift.right().constant().isPresent() && !splits.checkMask(shift)) {
                    splits.checkFields(shift);
                }
            }
        }
        splits.checkLeftovers();
    }
}

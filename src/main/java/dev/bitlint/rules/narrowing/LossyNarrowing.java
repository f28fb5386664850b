package dev.bitlint.rules.narrowing;

import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.narrowing;
import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.widening;

import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import java.util.List;

/** A cast that drops the upper bits of a number, although what follows has room for them or should have checked them. */
public final class LossyNarrowing implements Rule {
    @Override
    public String id() {
        return "lossy-narrowing";
    }

    @Override
    public List<Subscription> subscriptions() {
        Subscription toInt = narrowing().from(Type.Kind.LONG).ofType(Type.Kind.INT);
        return List.of(
                toInt.inRoutineWith(
                        widening().from(Type.Kind.INT).exceptOnConstant(value -> true), Subscription.comparison()),
                toInt.within(Subscription.node(Stmt.Return.class)),
                toInt.inRoutineWith(operator(Operator.DIVIDE, Operator.REMAINDER), call("min")),
                call("longValue")
                        .declaredBy("java.math.BigInteger", "java.math.BigDecimal")
                        .inRoutineWith(Subscription.comparison()),
                narrowing()
                        .ofType(Type.Kind.BYTE, Type.Kind.SHORT)
                        .exceptOnConstant(value -> true)
                        .inRoutineWith(
                                widening().from(Type.Kind.BYTE, Type.Kind.SHORT).within(Subscription.anyCall())));
    }

    @Override
    public void check(Node node, Check check) {
        if (!(node instanceof Expr.Cast cast)) {
            BigCut.inspect(check.flow().term((Expr) node), check);
            return;
        }
        if (!cast.narrows() || cast.operand().hasImpliedType()) {
            return;
        }
        Cut cut = new Cut(check.flow().term(cast), cast);
        if (cut.result().constant().isPresent()) {
            return;
        } else if (cast.type().is(Type.Kind.INT)) {
            new LongCut(cut, check).inspect();
            new EarlyCut(cut, check).inspect();
        } else if (cast.explicit()) {
            new ArgumentCut(cut, check).inspect();
        }
    }
}

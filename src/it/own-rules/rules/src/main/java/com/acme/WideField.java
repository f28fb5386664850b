package com.acme;

import dev.bitlint.api.Check;
import dev.bitlint.api.Elements;
import dev.bitlint.api.Quotes;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.edit.Code;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.List;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtInvocation;

public final class WideField implements Rule {
    @Override
    public String id() {
        return "acme-wide-field";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(Subscription.call("putBits").withArguments(2, 2));
    }

    @Override
    public void check(Node node, Check check) {
        List<CtExpression<?>> arguments = ((CtInvocation<?>) node.element()).getArguments();
        Elements elements = Elements.of(node, check);
        Value value = elements.value(arguments.get(0)).filter(Value::isNonNegative).orElse(null);
        Value width = elements.value(arguments.get(1)).filter(Value::isConstant).orElse(null);
        if (value == null || width == null || width.constant() < 1 || width.constant() > 30) {
            return;
        }
        long mask = (1L << width.constant()) - 1;
        if (value.max() > mask) {
            Expr field = elements.expression(arguments.get(0)).orElseThrow();
            Code masked = Code.of(field).enclosed().with(Operator.AND, Code.atom("0x%X".formatted(mask)));
            check.warning(field, Quotes.quote(field) + " does not fit in " + width.constant() + " bits")
                    .because("it can be as large as " + value.max())
                    .repair(rewrite -> rewrite.replace(field, masked));
        }
    }
}

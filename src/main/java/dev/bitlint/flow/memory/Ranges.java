package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.value.Value;
import java.util.Map;
import java.util.OptionalLong;

/** What the evaluator knows about the values of linear forms. */
final class Ranges {
    private Ranges() {}

    static Value of(Flow flow, Linear form) {
        Value sum = Value.constant(Long.SIZE, form.constant());
        for (Map.Entry<Quantity, Long> term : form.terms().entrySet()) {
            sum = sum.add(of(flow, term.getKey()).multiply(Value.constant(Long.SIZE, term.getValue())));
        }
        return sum;
    }

    static Value of(Flow flow, Quantity quantity) {
        if (quantity.is(Quantity.Kind.QUOTIENT)) {
            return of(flow, quantity.parts().get(0)).divide(Value.constant(Long.SIZE, quantity.divisor()));
        } else if (quantity.is(Quantity.Kind.UNFOLLOWED)) {
            return Value.unknown(Long.SIZE);
        } else if (quantity.node() instanceof Expr expression) {
            Value value = !quantity.is(Quantity.Kind.LENGTH)
                    ? flow.value(expression)
                    : expression.parent() instanceof Expr.ArrayLength length
                            ? flow.value(length)
                            : flow.length(expression);
            return value.resize(Long.SIZE);
        }
        return Value.range(Long.SIZE, 0, Integer.MAX_VALUE);
    }

    static OptionalLong constant(Flow flow, Linear form) {
        Value value = of(flow, form);
        return value.isConstant() ? OptionalLong.of(value.constant()) : OptionalLong.empty();
    }

    /** Whether it is what a division leaves: {@code n & 7}, {@code n % 8} or {@code n - (n & ~7)}. */
    static boolean isRemainder(Linear form) {
        return form.quantities().stream()
                .anyMatch(quantity -> quantity.is(Quantity.Kind.QUOTIENT)
                        && form.factorOf(quantity) == -quantity.divisor()
                        && form.includes(quantity.parts().get(0)));
    }

    /** The length that a bound comes from, before it was divided or rounded. */
    static Linear lengthIn(Linear bound) {
        return bound.find(Quantity.Kind.QUOTIENT)
                .map(quotient -> quotient.parts().get(0))
                .orElse(bound);
    }
}

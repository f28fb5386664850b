package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.Optional;

/** What tests have shown about which of two integers is the greater, where their ranges alone do not tell. */
final class Orders {
    private static final Value ANY = Value.range(Integer.SIZE, -1, 1);
    private static final Value EQUAL = Value.constant(Integer.SIZE, 0);
    private static final Value AT_LEAST = Value.range(Integer.SIZE, 0, 1);

    private Orders() {}

    /** Keeps the runs in which {@code first operator second} holds. */
    static void assume(Formulas formulas, Formula first, Operator operator, Formula second, State state) {
        if (second.isBefore(first)) {
            assume(formulas, /* first= */ second, operator.mirrored(), /* second= */ first, state);
            return;
        }
        Value before = between(formulas, first, second, state);
        Optional<Value> after = Operators.satisfying(before, operator, EQUAL);
        if (after.isEmpty()) {
            state.die();
        } else if (!after.get().includes(before)) {
            state.refine(formulas.orderOf(first, second), Datum.of(after.get()));
        }
    }

    /** The sign of {@code first - second}, computed without overflow. */
    static Value between(Formulas formulas, Formula first, Formula second, State state) {
        if (first.equals(second)) {
            return EQUAL;
        } else if (second.isBefore(first)) {
            return between(formulas, /* first= */ second, /* second= */ first, state)
                    .negate();
        } else if (state.knowsOrders() && state.get(formulas.orderOf(first, second)) instanceof Datum.Int known) {
            return known.value();
        }
        // An operand is made before the formula that holds it, so only the second can be a minimum or maximum.
        boolean isMin = second.is(Formula.Head.MIN);
        if ((isMin || second.is(Formula.Head.MAX)) && second.beside(first) != null) {
            return isMin ? AT_LEAST : AT_LEAST.negate();
        }
        return ANY;
    }

    /** {@code a - b} has the sign of their order, unless it can overflow. */
    static Value difference(Value computed, Value a, Value b, Value order) {
        Value any = Value.unknown(computed.width());
        if (order.min() >= 0 && (b.min() >= 0 || a.max() <= any.max() + b.min())) {
            return computed.within(order.min(), Math.max(order.min(), a.max() - b.min()))
                    .orElse(computed);
        } else if (order.max() <= 0 && (b.max() <= 0 || a.min() >= any.min() + b.max())) {
            return computed.within(Math.min(order.max(), a.min() - b.max()), order.max())
                    .orElse(computed);
        }
        return computed;
    }

    static Value withSign(Value difference, Value order) {
        return difference
                .within(
                        order.min() < 0 ? difference.min() : order.min(),
                        order.max() > 0 ? difference.max() : order.max())
                .orElse(difference);
    }

    /** Passes the new bounds of a formula on to those that it is known to lie above or below. */
    static void spread(Formula formula, Value value, State state) {
        for (Formula order : state.ordersOf(formula)) {
            Formula other = order.beside(formula);
            if (other != null
                    && state.get(order) instanceof Datum.Int known
                    && (known.value().min() >= 0 || known.value().max() <= 0)) {
                Value sign = order.operand(0).equals(other)
                        ? known.value()
                        : known.value().negate();
                Value before = state.get(other) instanceof Datum.Int held
                                && held.value().width() == value.width()
                        ? held.value()
                        : Value.unknown(value.width());
                Optional<Value> after = Operators.satisfying(before, operatorOf(sign), value);
                if (after.isEmpty()) {
                    state.die();
                } else if (!after.get().includes(before)) {
                    state.refine(other, Datum.of(after.get()));
                }
            }
        }
    }

    private static Operator operatorOf(Value sign) {
        if (sign.min() >= 0) {
            return sign.min() > 0 ? Operator.GREATER : sign.max() == 0 ? Operator.EQUAL : Operator.GREATER_OR_EQUAL;
        }
        return sign.max() < 0 ? Operator.LESS : Operator.LESS_OR_EQUAL;
    }
}

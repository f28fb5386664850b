package dev.bitlint.flow.memory;

import dev.bitlint.ir.Stmt;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A constant plus multiples of quantities, in the order in which they were written. No factor is zero. */
public record Linear(Map<Quantity, Long> terms, long constant) {
    static Linear of(long constant) {
        return new Linear(Map.of(), constant);
    }

    static Linear of(Quantity quantity) {
        return new Linear(Map.of(quantity, 1L), 0);
    }

    Linear plus(long number) {
        return new Linear(terms, constant + number);
    }

    Linear plus(Linear other) {
        return plus(other, 1);
    }

    Linear minus(Linear other) {
        return plus(other, -1);
    }

    Linear times(long factor) {
        return of(0).plus(this, factor);
    }

    Linear plus(Linear other, long factor) {
        Map<Quantity, Long> sum = new LinkedHashMap<>(terms);
        other.terms.forEach((quantity, own) -> sum.merge(quantity, own * factor, Long::sum));
        sum.values().removeIf(total -> total == 0);
        return new Linear(sum, constant + other.constant * factor);
    }

    Linear with(Quantity quantity, Linear replacement) {
        return plus(replacement.minus(of(quantity)), factorOf(quantity));
    }

    public boolean isConstant() {
        return terms.isEmpty();
    }

    Set<Quantity> quantities() {
        return terms.keySet();
    }

    long factorOf(Quantity quantity) {
        return terms.getOrDefault(quantity, 0L);
    }

    Optional<Quantity> find(Quantity.Kind kind) {
        return quantities().stream().filter(quantity -> quantity.is(kind)).findFirst();
    }

    /** The quantity, if it is nothing more than one. */
    Optional<Quantity> asQuantity() {
        return quantities().stream().findFirst().filter(quantity -> equals(of(quantity)));
    }

    /** Whether it has every term of another form, whatever their constants. */
    boolean includes(Linear other) {
        return terms.entrySet().containsAll(other.terms.entrySet());
    }

    boolean changesIn(Stmt loop) {
        return quantities().stream().anyMatch(quantity -> quantity.changesIn(loop));
    }
}

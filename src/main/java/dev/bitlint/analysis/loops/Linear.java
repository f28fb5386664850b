package dev.bitlint.analysis.loops;

import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A constant plus multiples of atoms, in the order in which they were written. No factor is zero. */
public record Linear(Map<Atom, Long> factors, long constant) {
    public static final Linear ZERO = of(0);

    public static Linear of(long constant) {
        return new Linear(Map.of(), constant);
    }

    public static Linear of(Atom atom) {
        return new Linear(Map.of(atom, 1L), 0);
    }

    public Linear plus(long number) {
        return new Linear(factors, constant + number);
    }

    public Linear plus(Linear other) {
        return plus(other, 1);
    }

    public Linear plus(Linear other, long times) {
        Map<Atom, Long> sum = new LinkedHashMap<>(factors);
        other.factors.forEach((atom, factor) -> sum.merge(atom, factor * times, Long::sum));
        sum.values().removeIf(total -> total == 0);
        return new Linear(sum, constant + other.constant * times);
    }

    public Linear minus(Linear other) {
        return plus(other, -1);
    }

    public Linear times(long factor) {
        return ZERO.plus(this, factor);
    }

    /** The same form with another in an atom's place. */
    public Linear with(Atom atom, Linear replacement) {
        return plus(replacement.minus(of(atom)), factorOf(atom));
    }

    public Linear withoutConstant() {
        return new Linear(factors, 0);
    }

    public boolean isConstant() {
        return factors.isEmpty();
    }

    public Set<Atom> atoms() {
        return factors.keySet();
    }

    public long factorOf(Atom atom) {
        return factors.getOrDefault(atom, 0L);
    }

    public Optional<Atom> find(Atom.Kind kind) {
        return atoms().stream().filter(atom -> atom.is(kind)).findFirst();
    }

    /** The atom, if it is nothing more than one. */
    public Optional<Atom> asAtom() {
        return atoms().stream().findFirst().filter(atom -> equals(of(atom)));
    }

    /** Whether it has every atom of another form with the same factor, whatever their constants. */
    public boolean includes(Linear other) {
        return factors.entrySet().containsAll(other.factors.entrySet());
    }

    /** Whether an atom is among its own, or is one that a quotient or a minimum among them is taken of. */
    public boolean involves(Atom atom) {
        return factors.containsKey(atom)
                || atoms().stream()
                        .filter(own -> own.is(Atom.Kind.QUOTIENT) || own.is(Atom.Kind.MINIMUM))
                        .flatMap(own -> own.parts().stream())
                        .anyMatch(part -> part.factorOf(atom) != 0);
    }

    /** Whether it holds what a division leaves: {@code n & 7}, {@code n % 8} or {@code n - (n & ~7)}. */
    public boolean isRemainder() {
        return atoms().stream()
                .anyMatch(atom ->
                        atom.is(Atom.Kind.QUOTIENT) && factorOf(atom) == -atom.divisor() && includes(atom.part()));
    }

    public boolean changesIn(Stmt loop) {
        return atoms().stream().anyMatch(atom -> atom.changesIn(loop));
    }

    /** What it can be as a long, given what each atom can be. */
    public Value value(Function<Atom, Value> valueOf) {
        Value sum = Value.constant(Long.SIZE, constant);
        for (Atom atom : atoms()) {
            sum = sum.add(valueOf.apply(atom).resize(Long.SIZE).multiply(Value.constant(Long.SIZE, factorOf(atom))));
        }
        return sum;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        factors.forEach((atom, factor) -> text.append(factor < 0 ? " - " : " + ")
                .append(Math.abs(factor) == 1 ? "" : Math.abs(factor) + "*")
                .append(atom));
        if (constant != 0 || isConstant()) {
            text.append(constant < 0 ? " - " : " + ").append(Math.abs(constant));
        }
        return (text.charAt(1) == '-' ? "-" : "") + text.substring(3);
    }
}

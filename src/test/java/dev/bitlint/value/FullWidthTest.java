package dev.bitlint.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class FullWidthTest {
    /** A value with one of its members. */
    record Sample(Value value, long member) {}

    @Property(tries = 6000, seed = "32")
    void operationsAreSound(@ForAll("samples") List<Sample> samples) {
        Sample left = samples.get(0);
        Sample right = samples.get(1);
        int width = left.value().width();
        Stream.concat(Operation.ALL.stream(), Stream.of(Operation.REVERSE_BYTES))
                .filter(operation -> operation.isDefinedFor(right.member()))
                .forEach(operation -> {
                    Value result = operation.onValues().apply(left.value(), right.value());
                    long exact = operation.onNumbers().apply(width, left.member(), right.member());
                    assertTrue(result.contains(Bits.wrap(result.width(), exact)), () -> operation + " " + result);
                    Value onConstants = operation
                            .onValues()
                            .apply(Value.constant(width, left.member()), Value.constant(width, right.member()));
                    assertEquals(Value.constant(result.width(), exact), onConstants, operation::name);
                });
    }

    @Property(tries = 500, seed = "64")
    void wideningComesToRestSoon(@ForAll("samples") List<Sample> samples) {
        Value step =
                Value.constant(samples.get(1).value().width(), samples.get(1).member());
        for (Operation operation : Operation.ALL) {
            Value current = samples.get(0).value();
            int steps = 0;
            while (true) {
                Value next = operation.onValues().apply(current, step).resize(current.width());
                if (current.includes(next)) {
                    break;
                }
                current = current.widen(next);
                assertTrue(current.includes(next));
                assertTrue(++steps <= 8, operation::name);
            }
        }
    }

    @Provide
    Arbitrary<List<Sample>> samples() {
        return Arbitraries.of(32, 64).flatMap(width -> sample(width).list().ofSize(2));
    }

    private static Arbitrary<Sample> sample(int width) {
        Arbitrary<Long> number = number(width);
        return Combinators.combine(number, number, number, number, Arbitraries.of(Shape.class))
                .as((member, one, other, known, shape) -> {
                    long min = Math.min(member, Math.min(one, other));
                    long max = Math.max(member, Math.max(one, other));
                    Value value = Value.range(width, min, max)
                            .withBits(~member & known, member & known)
                            .orElseThrow();
                    boolean shaped = Value.constant(width, member).has(shape);
                    return new Sample(shaped ? value.withShape(shape).orElseThrow() : value, member);
                });
    }

    private static Arbitrary<Long> number(int width) {
        Arbitrary<Long> nearPower = Combinators.combine(
                        Arbitraries.integers().between(0, width - 1),
                        Arbitraries.of(1L, -1L),
                        Arbitraries.longs().between(-2, 1))
                .as((exponent, sign, offset) -> (sign << exponent) + offset);
        return Arbitraries.oneOf(Arbitraries.longs(), Arbitraries.longs().between(-70, 70), nearPower)
                .map(number -> Bits.wrap(width, number));
    }
}

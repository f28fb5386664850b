package dev.bitlint.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Every operation on every 4-bit value against brute force. A set of numbers is an int with a bit for each. */
class FourBitTest {
    private static final int WIDTH = 4;
    private static final Map<Shape, Integer> SHAPES = new LinkedHashMap<>();

    /** Each value that can be made, with its members as the definitions give them. */
    private static final Map<Value, Integer> VALUES = new LinkedHashMap<>();

    static {
        SHAPES.put(Shape.POWER_OF_TWO, setOf(0, 1, 2, 4, -8));
        SHAPES.put(Shape.LOW_MASK, setOf(0, 1, 3, 7, -1));
        SHAPES.put(Shape.HIGH_MASK, setOf(0, -8, -4, -2, -1));
        SHAPES.put(Shape.DOUBLED_MASK, setOf(0, 2, 6, -2));
        SHAPES.put(Shape.NONE, 0xFFFF);
        for (int known = 0; known < 256; known++) {
            for (long min = -8; min < 8; min++) {
                for (long max = min; max < 8; max++) {
                    addValues(known >> 4, known & 15, min, max);
                }
            }
        }
    }

    private static void addValues(long zeros, long ones, long min, long max) {
        int matching = where(n -> min <= n && n <= max && (n & zeros) == 0 && (n & ones) == ones);
        SHAPES.forEach((shape, family) -> {
            Optional<Value> value =
                    Value.range(WIDTH, min, max).withBits(zeros, ones).flatMap(v -> v.withShape(shape));
            assertEquals(matching & family, members(value));
            value.ifPresent(v -> VALUES.put(v, matching & family));
        });
    }

    @Test
    void endsAreMembersAndQueriesAreTrue() {
        VALUES.forEach((value, set) -> {
            long[] numbers = numbers(set);
            assertEquals(LongStream.of(numbers).min().orElseThrow(), value.min());
            assertEquals(LongStream.of(numbers).max().orElseThrow(), value.max());
            assertEquals(set == 0xFFFF, value.isUnknown());
            for (long number : numbers) {
                assertEquals(0, number & 15 & ~value.possibleOnes());
                assertTrue(Long.numberOfTrailingZeros(number) >= value.trailingZeros());
                assertEquals(number >> 3, number >> (WIDTH - value.signBits()));
            }
            SHAPES.forEach((shape, family) -> {
                boolean holds = (set & ~family) == 0;
                assertTrue(value.has(shape) ? holds : !holds || numbers.length > 1, value + " " + shape);
            });
        });
    }

    @TestFactory
    Stream<DynamicTest> operationsAreSoundAndExactOnConstants() {
        return DynamicTest.stream(Operation.ALL.stream(), Operation::name, operation -> {
            if (operation.unary()) {
                checkUnary(operation);
            } else {
                checkBinary(operation);
            }
        });
    }

    private static void checkUnary(Operation operation) {
        VALUES.forEach((value, set) -> {
            Value result = operation.onValues().apply(value, value);
            assertTrue(result.isConstant() || !value.isConstant());
            assertTrue(result.contains(result.min()) && result.contains(result.max()), result::toString);
            for (long number : numbers(set)) {
                long exact = Bits.wrap(result.width(), operation.onNumbers().apply(WIDTH, number, 0));
                assertTrue(result.contains(exact), () -> value + " gave " + result + " without " + exact);
            }
        });
    }

    private static void checkBinary(Operation operation) {
        VALUES.forEach((left, leftSet) -> {
            int[] byRight = new int[16];
            for (long a : numbers(leftSet)) {
                for (long b = -8; b < 8; b++) {
                    if (operation.isDefinedFor(b)) {
                        byRight[(int) b & 15] |= setOf(operation.onNumbers().apply(WIDTH, a, b));
                    }
                }
            }
            VALUES.forEach((right, rightSet) -> {
                int exact = 0;
                for (int rest = rightSet; rest != 0; rest &= rest - 1) {
                    exact |= byRight[Integer.numberOfTrailingZeros(rest)];
                }
                Value result = operation.onValues().apply(left, right);
                int claimed = members(result);
                boolean constants = left.isConstant() && right.isConstant() && exact != 0;
                if ((exact & ~claimed) != 0 || (constants && exact != claimed)) {
                    fail(left + " and " + right + " gave " + result + " for " + Arrays.toString(numbers(exact)));
                }
            });
        });
    }

    @Test
    void joinMeetAndWidenKeepTheirMembers() {
        VALUES.forEach((left, leftSet) -> VALUES.forEach((right, rightSet) -> {
            assertEquals(leftSet & rightSet, members(left.meet(right)));
            assertTrue(!left.includes(right) || (rightSet & ~leftSet) == 0);
            for (Value both : List.of(left.join(right), left.widen(right))) {
                assertEquals(0, (leftSet | rightSet) & ~members(both));
                assertTrue(both.includes(left) && both.includes(right));
            }
        }));
    }

    @Test
    void withoutDropsNothingElseAndAlwaysDropsAnEnd() {
        VALUES.forEach((value, set) -> {
            for (long number = -8; number < 8; number++) {
                int left = members(value.without(number));
                boolean end = number == value.min() || number == value.max();
                assertTrue(left == (set & ~setOf(number)) || (left == set && !end), value + " " + number);
            }
        });
    }

    private static int members(Optional<Value> value) {
        return value.map(FourBitTest::members).orElse(0);
    }

    private static int members(Value value) {
        Integer listed = VALUES.get(value);
        return listed != null ? listed : where(value::contains);
    }

    private static int where(LongPredicate test) {
        int set = 0;
        for (long number = -8; number < 8; number++) {
            set |= test.test(number) ? setOf(number) : 0;
        }
        return set;
    }

    private static int setOf(long... numbers) {
        int set = 0;
        for (long number : numbers) {
            set |= 1 << (int) (number & 15);
        }
        return set;
    }

    private static long[] numbers(int set) {
        return LongStream.range(-8, 8).filter(n -> (set & setOf(n)) != 0).toArray();
    }
}

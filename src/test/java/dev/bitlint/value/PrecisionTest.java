package dev.bitlint.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

/** What the rules count on being inferred. */
class PrecisionTest {
    private static final Value ANY = Value.unknown(32);
    private static final Value POWER = of(1).shiftLeft(ANY);
    private static final Value MASK = POWER.subtract(of(1));
    private static final Value POSITIVE_POWER = POWER.within(1, Long.MAX_VALUE).orElseThrow();

    private static Value of(long number) {
        return Value.constant(32, number);
    }

    @Test
    void powersOfTwo() {
        List<Value> powers = List.of(
                POWER,
                POWER.shiftLeft(ANY),
                POWER.shiftRightUnsigned(ANY),
                POWER.and(ANY),
                POWER.multiply(POWER),
                POSITIVE_POWER.shiftRight(ANY),
                POSITIVE_POWER.divide(POSITIVE_POWER),
                MASK.add(of(1)),
                ANY.highestOneBit(),
                ANY.lowestOneBit(),
                POWER.max(of(16)).min(of(1 << 30)),
                of(1).join(POWER),
                Value.range(32, 0, 1).join(of(64)),
                POSITIVE_POWER.resize(64),
                POWER.resize(8),
                of(16).widen(of(32)));
        powers.forEach(power -> assertTrue(power.isPowerOfTwo(), () -> "number " + powers.indexOf(power)));
        assertFalse(POWER.resize(64).isPowerOfTwo());
        assertFalse(POWER.shiftRight(of(1)).isPowerOfTwo());
    }

    @Test
    void lowMasks() {
        List<Value> masks = List.of(
                MASK,
                POWER.add(of(-1)),
                of(-1).shiftRightUnsigned(ANY),
                MASK.shiftRightUnsigned(ANY),
                MASK.shiftRight(ANY),
                MASK.shiftLeft(of(1)).or(of(1)),
                MASK.multiply(of(2)).add(of(1)),
                MASK.and(MASK),
                MASK.or(MASK),
                of(-1).shiftLeft(ANY).not(),
                MASK.max(of(15)),
                of(1).join(of(255)),
                Value.range(32, 0, 1).join(MASK),
                MASK.resize(64),
                MASK.resize(16),
                of(15).widen(of(31)));
        masks.forEach(mask -> assertTrue(mask.isLowMask(), () -> "number " + masks.indexOf(mask)));
    }

    @Test
    void ranges() {
        assertEquals(Value.range(32, 0, 1000), ANY.and(Value.range(32, 0, 1000)));
        assertEquals(Value.range(32, -9, 9), ANY.remainder(of(10)));
        assertEquals(Value.range(32, 0, 255), Value.unknown(8).zeroExtend(32));
        assertEquals(25, Value.unknown(8).resize(32).signBits());
        assertEquals(
                Value.range(32, 0, Integer.MAX_VALUE), Value.range(32, 0, 7).widen(of(8)));
        assertTrue(ANY.divide(of(0)).isUnknown());
    }

    @Test
    void alignmentSurvivesSumsProductsAndWidening() {
        Value offset = ANY.multiply(of(24)).add(ANY.shiftLeft(of(4)));
        assertEquals(3, offset.trailingZeros());
        assertEquals(3, of(0).widen(of(8)).widen(offset).trailingZeros());
    }

    @Test
    void classesByHighestBitStayExact() {
        for (int k = 1; k < 31; k++) {
            Value members = Value.range(32, 1L << k, (2L << k) - 1);
            Value below = Value.range(32, 1L << (k - 1), (1L << k) - 1);
            assertEquals(below, members.shiftRightUnsigned(of(1)));
            assertEquals(below, members.divide(of(2)));
            assertEquals(of(31 - k), members.leadingZeros());
            assertEquals(of(1L << k), members.highestOneBit());
            Value smeared = members;
            for (int distance = 1; distance < 32; distance *= 2) {
                smeared = smeared.or(smeared.shiftRightUnsigned(of(distance)));
            }
            assertEquals(of(members.max()), smeared);
        }
    }
}

package dev.bitlint.knowledge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoleTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            MASK, indexMask, true
            MASK, MASK_LOW, true
            MASK, bitmask, true
            MASK, hashmask, true
            MASK, damask, false
            MASK, maskFor, true
            MASK, maskLength, false
            MASK, maskBits, false
            MASK, BITS_PER_MASK, false
            MASK, masked, false
            COUNT, numBuckets, true
            COUNT, numberOfMasks, true
            SIZE, PAGE_SIZE, true
            SIZE, sizeMask, false
            RANDOM, operand, false
            HASH, crc32, true
            CHECK, checkRange, true
            CHECK, healthCheck, false
            INDEX, '', false
            """)
    void namesOneThing(Role role, String name, boolean expected) {
        assertEquals(expected, role.isNamedBy(name));
    }

    @Test
    void mentionsAnyWholeWord() {
        assertTrue(Role.HASH.isMentionedBy("oldHashMask"));
        assertFalse(Role.RANDOM.isMentionedBy("leftOperand"));
    }
}

package dev.bitlint.analysis.pattern;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.scaledUp;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Seen;
import dev.bitlint.analysis.graph.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "void f(int hi, int lo) { see(hi << 8 | lo & 255); }",
                "void f(int hi, int lo) { see(0xFF & lo | 256 * hi); }",
                "static final int RADIX = 1 << 8; void f(int hi, int lo) { int up = hi * RADIX; see(up | lo & RADIX - 1); }",
                "void f(int hi, int lo) { see(up(hi, 8) | lo & 255); up(0, 0); } static long up(int n, int by) { return n << by; }",
                "int hi; int hi() { return hi; } void f(int lo) { int word = hi(); word <<= 8; word |= lo & 255; see(word); }"
            })
    void aShapeMatchesInEverySpelling(String members) {
        Match match = or(scaledUp(any("high"), "bits"), and(any("low"), constant(0xFF)))
                .match(Seen.in(members).first())
                .orElseThrow();
        assertEquals("hi", match.get("high").variable().orElseThrow().name());
        assertEquals("lo", match.get("low").variable().orElseThrow().name());
        assertEquals(8, match.number("bits"));
    }

    @ParameterizedTest
    @CsvSource({"a & a - 1, true", "-1 + a & a, true", "a & b - 1, false", "a & 1 - a, false"})
    void partsOfOneNameHaveOneValue(String code, boolean matches) {
        Term term = Seen.in("void f(int a, int b) { see(" + code + "); }").first();
        assertEquals(matches, and(any("x"), plus(any("x"), -1)).matches(term));
    }

    @Test
    void aValueIsMatchedWhereItIsUsed() {
        Term value = Seen.in("boolean f(int a) { int b; see(b = a >>> 4); int bit = 2 & b; return 0 != bit; }")
                .first();
        Match match = equality(and(it(), constant("mask")), constant(0))
                .around(value.definition(), Reach.ROUTINE)
                .findFirst()
                .orElseThrow();
        assertEquals(2, match.number("mask"));
        assertEquals("0 != bit", match.get(Patterns.WHOLE).toString());
    }
}

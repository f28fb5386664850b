package dev.bitlint.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.lower.Lowered;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsedBitsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            ff # byte f(int x) { return (byte) (x + 1); }
            ff0 # int f(int x) { int y = x + 1; return y >> 4 & 0xFF; }
            ffff # void f(java.io.Writer out, int x) throws Exception { out.write(x + 1); }
            80000000 # int f(int x) { long y = x + 1; return (int) (y >>> 40); }
            f # int f(int x) { return low(x + 1, 4); } int g(int z) { return low(z, 9); } static int low(int y, int n) { return y << 32 - n; }
            ff # private int kept; void f(int x) { kept = x + 1; } int g() { return kept & 0xFF; }
            ffffffff # int kept; void f(int x) { kept = x + 1; } int g() { return kept & 0xFF; }
            ffffffff # boolean f(int x) { return x + 1 > 0; }
            """)
    void findsTheBitsThatAnythingDependsOn(String used, String members) {
        Term value = new Flow().term(Lowered.members(members).expression("x + 1"));

        assertEquals(used, Long.toHexString(UsedBits.of(value, Reach.PROGRAM)));
    }
}

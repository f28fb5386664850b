package dev.bitlint.analysis.loops;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Seen;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoopsTest {
    private static Seen seen(String body) {
        return Seen.in("""
                static final int STEP = 4;
                int at;
                static int next(int i) { return i + 8; }
                static boolean fits(int i, int n) { return i + 8 <= n; }
                static native int any();
                void f(byte[] a, int off, int n, boolean c) { %s }
                """.formatted(body));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            see(off + 2 * n - 1);                                # off + 2*n - 1
            int m = n << 3; see(m - n + STEP);                   # 7*n + 4
            see(next(next(off)));                                # off + 16
            see(n & ~7);                                         # 8*(n)/8
            see(n - n % 8);                                      # 8*(n)/8
            see((n & 7) + (n >>> 3 << 3));                       # n
            see(~n);                                             # -n - 1
            byte[] b = new byte[n + 1]; see(b.length);           # n + 1
            if (c) { off++; } else { off += 1; } see(off);       # off + 1
            int i = 0; while (i < n) { i += 8; } see(i);         # 8*round
            """)
    void readsForms(String body, String form) {
        Seen seen = seen(body);
        assertEquals(form, new Loops(seen.flow()).formOf(seen.first()).toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            for (int i = 0; i < n; i++) see(off + i);                                      # off by 1     # n
            for (int i = 0; n > i; i = 1 + i) see(i * 8);                                  # 0 by 8       # n
            for (int i = n - 1; i >= 0; --i) see(i);                                       # n - 1 by -1  # n
            for (int i = n; i-- > 0; ) see(i);                                             # n - 1 by -1  # n
            for (int i = off; i != off + n; i++) see(i);                                   # off by 1     # n
            while (n-- > 0) see(off++);                                                    # off by 1     # n
            while (--n >= 0) see(++off);                                                   # off + 1 by 1 # n
            int i = 0; do { see(i); i++; } while (i < n);                                  # 0 by 1       # n
            int i = 0; while (true) { if (i >= n) break; see(i++); }                       # 0 by 1       # n
            for (int i = 0; ; ) { see(i); if (++i == n) { return; } }                      # 0 by 1       # n
            for (int i = 0; ; i++) { if (!(i < n)) return; see(i); }                       # 0 by 1       # n
            for (int i = 0; fits(i, n); i = next(i)) see(i);                               # 0 by 8       # (n)/8
            int step = STEP; for (int i = 0; i < n; i += step) see(i);                     # 0 by 4       # (n + 3)/4
            for (int i = 0; i < (n & -8); i += 8) see(i);                                  # 0 by 8       # (n)/8
            for (int s = 56; s >= 0; s -= 8) see(s);                                       # 56 by -8     # 8
            at = off; for (int i = 0; i < n; i++) see(at + i);                             # off by 1     # n
            for (byte b : a) see(off++);                                                   # off by 1     # a.length
            for (int i = 0; i < n; ) { see(i); if (c) { i++; continue; } i += 1; }         # 0 by 1       # n
            for (int y = 0; y < 4; y++) for (int x = 0; x < n; x++) see(y * 16 + x);       # 16*round by 1 # n
            """)
    void summarisesEverySpelling(String body, String values, String trips) {
        Seen seen = seen(body);
        Progression found = new Loops(seen.flow()).progressionOf(seen.first()).orElseThrow();
        assertEquals(values, found.toString());
        assertEquals(trips, found.loop().tripCount().orElseThrow().toString());
        assertEquals(List.of(), found.loop().otherExits());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            for (int i = 0; i < n; ) { if (c) i++; see(i); }
            for (int i = 1; i < n; i *= 2) see(i);
            for (int i = 0; i < n; i += off) see(i);
            for (int i = 0; i < n; i++) see(i + any());
            for (int i = 0; i < n; i++) see(i + a[i]);
            for (int i = 0; i < n; i++) { while (any() > 0) i++; see(i); }
            for (byte i = 0; i < n; i++) see(i);
            int i = 0; while (i < n) i++; see(i);
            """)
    void findsNoProgressionWhereTheStepVaries(String body) {
        Seen seen = seen(body);
        assertTrue(new Loops(seen.flow()).progressionOf(seen.first()).isEmpty());
    }

    @Test
    void listsInductionVariablesAndOtherExits() {
        Seen seen = seen("""
                int sum = 0;
                for (int i = 0, j = n; c && i < n; i++, j -= 2) {
                    see(i);
                    switch (j) { case 1: break; default: if (a[i] == 0) return; }
                    sum += i;
                }""");
        Loop loop = new Loops(seen.flow()).around(seen.first().expression()).orElseThrow();
        assertEquals("[0 by 1, n by -2]", loop.inductionVariables().values().toString());
        assertEquals(2, loop.otherExits().size());
        assertEquals("n", loop.tripCount().orElseThrow().toString());
    }

    @Test
    void knowsWhenTheFirstRoundIsUntested() {
        Seen seen = seen("do { see(n); } while (--n > 0);");
        Loop loop = new Loops(seen.flow()).around(seen.first().expression()).orElseThrow();
        assertFalse(loop.bound().orElseThrow().comesFirst());
    }

    @Test
    void keepsNamesAsWritten() {
        Seen seen = seen("int from = off + 1; for (int i = STEP; i < n; i++) see(from + i);");
        Loops loops = Loops.asWrittenIn(
                seen.flow(), seen.first().expression().enclosingLoop().orElseThrow());
        assertEquals(
                "from + STEP by 1",
                loops.progressionOf(seen.first()).orElseThrow().toString());
    }

    @Test
    void assumesNothingOnAStrictFlow() {
        Seen seen = seen("see(n / 2, n >> 1, at, at);");
        for (Flow flow : List.of(seen.flow(), seen.flow().strict())) {
            Loops loops = new Loops(flow);
            List<Linear> forms = seen.terms().stream()
                    .map(term -> loops.formOf(flow.term(term.expression())))
                    .toList();
            assertEquals(!flow.isStrict(), forms.get(0).equals(forms.get(1)));
            assertEquals(!flow.isStrict(), forms.get(2).equals(forms.get(3)));
            assertNotEquals(forms.get(0), forms.get(2));
        }
    }
}

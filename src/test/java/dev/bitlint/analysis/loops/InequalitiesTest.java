package dev.bitlint.analysis.loops;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Seen;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Stmt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InequalitiesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            if (n > a.length) return;                                  # a.length - n                     # true
            if (n > a.length) return;                                  # a.length - n - 1                 # false
            if (off < 0 || n > a.length - off) return;                 # a.length - off - n               # true
            if (n > a.length - off) return;                            # a.length - off - n               # false
            if (off < 0 || n < 0 || off + n > a.length) return;        # a.length - off - n               # false
            if (a.length == 0) return;                                 # a.length - 1                     # true
            if (n == 0) return;                                        # n - 1                            # false
            if (n < 0) return; n--;                                    # n                                # false
            if (n < off || off < 0) return;                            # n                                # true
            assert n >= 0 && off >= 0;                                 # n                                # false
            if (n < Math.min(n, off)) return;                          # off - Math.min(n, off)           # true
            int m = n & 0xFF;                                          # 255 - m                          # true
            if (count < 0) return;                                     # count                            # false
            """)
    void provesOnlyWhatHoldsWithoutWrapping(String before, String form, boolean isProven) {
        Seen seen = Seen.in("int count; void f(byte[] a, int off, int n) { %s see(%s); }".formatted(before, form));
        Flow flow = seen.flow().strict();
        Loops loops = new Loops(flow);
        Expr code = seen.first().expression();
        Inequalities known =
                new Inequalities(flow, loops, code.enclosing(Stmt.class).orElseThrow());
        assertEquals(isProven, known.isNotNegative(loops.formOf(flow.term(code))));
    }
}

package dev.bitlint.analysis.eval;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.ir.Expr;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StrictTest {
    private static boolean provesNonNegative(Evaluator evaluator, String members) {
        Expr seen = Seen.in(members);
        return evaluator.datum(seen).orElseThrow().as(seen.type()).isNonNegative();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "void f(int n) { assert n > 0; see(n); }",
                "void f(int n) { need(n); see(n); } static void need(int n) { assert n > 0; }",
                "private int n = 3; void f() { see(n); }",
                "void f(@Nonnegative int n) { see(n); }",
                "int n; void f() { if (n > 0) see(n); }",
                "int n; void f() { n = 1; see(n); }",
                "void f(int[] a) { if (a[0] > 0) see(a[0]); }",
                "void f(BitSet b) { see(b.cardinality()); }",
                "void f(java.util.List<?> l) { see(l.size()); }",
                "private void f(int n) { see(n); } void g() { f(1); }",
                "static final int[] T = {1, 2}; void f(int i) { see(T[i]); }",
                "class S implements java.io.Serializable { final int n; S(char c) { n = c; } } void f(S s) { see(s.n); }",
                "void f(int n) { com.google.common.base.Preconditions.checkArgument(n > 0); see(n); }"
            })
    void dropsWhatRestsOnAnAssumption(String members) {
        assertTrue(provesNonNegative(new Evaluator(), members));
        assertFalse(provesNonNegative(new Evaluator().strict(), members));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "void f(int n) { if (n < 0) throw new Error(); see(n); }",
                "void f(int n) { see(java.util.Objects.checkIndex(n, 8)); }",
                "void f(String s) { see(s.length()); }",
                "void f(java.nio.ByteBuffer b) { see(b.remaining()); }",
                "volatile int v; void f() { int n = v; if (n > 0) see(n); }",
                "final int n; Sample(char c) { n = c; } void f() { see(n); }",
                "private static final int[] T = {1, 2}; void f(int i) { see(T[i]); }"
            })
    void keepsWhatIsCertain(String members) {
        assertTrue(provesNonNegative(new Evaluator().strict(), members));
    }
}

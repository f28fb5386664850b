package dev.bitlint.analysis.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.ir.Expr;
import dev.bitlint.value.Shape;
import dev.bitlint.value.Value;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One fact in many spellings. */
class SpellingTest {
    private static Value valueIn(String members) {
        Expr seen = Seen.in(members);
        return new Evaluator().datum(seen).orElseThrow().as(seen.type());
    }

    private static String rangeIn(String members) {
        Value value = valueIn(members);
        return value.min() + ".." + value.max();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            byte b; void f() { if (b >= 0) see(b); }
            byte b; void f() { int t = b; if (t >= 0) see(b); }
            byte b; void f() { int t = b; if (b >= 0) see(t); }
            byte b; void f() { boolean ok = b >= 0; if (ok) see(b); }
            byte b; private byte b() { return b; } void f() { if (b() >= 0) see(b); }
            byte b; private byte b() { return b; } void f() { if (b >= 0) see(b()); }
            byte b; private byte b() { return b; } void f(Sample o) { if (o.b() >= 0) see(o.b); }
            byte b; private boolean ok() { return b >= 0; } void f() { if (ok()) see(b); }
            byte b; void f() { if (b >= 0) try { other++; } finally { other--; } else return; see(b); } int other;
            byte b; void f() { if (b >= 0) synchronized (this) { see(b); } }
            byte b; private static void need(int n) { if (n < 0) throw new Error(); } void f() { need(b); see(b); }
            void f(byte[] a, int i) { int t = a[i]; if (t >= 0) see(a[i]); }
            private static int at(byte[] a, int i) { return a[i]; } void f(byte[] a) { if (at(a, 1) >= 0) see(a[1]); }
            private static int top(int n) { return n & 0x80; } void f(byte b) { if (top(b) == 0) see(b); }
            static final int TOP = 0x80; byte b; void f() { if ((TOP & b) == 0) see(b); }
            void f(byte b) { b++; boolean ok = b >= 0; if (ok) see(b); }
            void f(byte b, boolean c) { if (c ? b >= 0 : b > 5) see(b); }
            static void fail() { throw new Error(); } void f(byte b) { if (b < 0) fail(); see(b); }
            void f(byte b) { if (b < 0) return; org.example.Log.note("x"); see(b); }
            """)
    void readsAGuard(String members) {
        assertEquals("0..127", rangeIn(members));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            byte b; void f() { int t = b; g(); if (t >= 0) see(b); } void g() {}
            byte b; void f(Sample o) { int t = b; o.b = -1; if (t >= 0) see(b); }
            byte b; private byte b() { return b; } void f(Sample o) { if (o.b() >= 0) see(b); }
            void f(byte b) { int t = b; for (;;) { if (t >= 0) see(b); b--; } }
            void f(byte b) { int u = b + 1; boolean ok = u > 0; b--; if (ok) { see(b); g(u); } } void g(int n) {}
            """)
    void forgetsWhatHasChanged(String members) {
        assertTrue(valueIn(members).mayBeNegative());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            void f(int n) { int t = n & (n - 1); if (t == 0) see(n); }
            void f(int n) { n++; int m = n - 1; if ((m & n) == 0) see(n); }
            private static int less(int n) { return n - 1; } void f(int n) { if ((n & less(n)) == 0) see(n); }
            private static int rest(int n) { return n & (n - 1); } void f(int n) { if (rest(n) == 0) see(n); }
            void f(int n) { int low = n & -n; if (n == low) see(n); }
            private static int minus(int n) { return -n; } void f(int n) { see(minus(n) & n); }
            void f(int n) { int a = n >>> 1; n |= a; n |= n >>> 2; n |= by4(n); n |= n >>> 8; n |= n >>> 16; see(n + 1); } private static int by4(int n) { return n >>> 4; }
            """)
    void knowsAPowerOfTwo(String members) {
        assertTrue(valueIn(members).has(Shape.POWER_OF_TWO));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            private static byte[] t = {2, 9, 4}; void f(int i) { see(t[i]); }
            private final byte[] t = {2, 9, 4}; void f(int i) { see(t[i]); }
            private static final byte[] T = {2, 9, 4}; void f(int i) { byte[] t = T; see(t[i]); }
            private static final byte[] T = {2, 9, 4}; private static byte[] t() { return T; } void f(int i) { see(t()[i]); }
            private static final byte[] T = {2, 9, 4}; byte[] all() { return T.clone(); } void f(int i) { see(T[i]); }
            private static final byte[] T = {2, 9, 4}; static int first(byte[] a) { return a[0]; } void f(int i) { first(T); see(T[i]); }
            """)
    void readsATableThatNothingWrites(String members) {
        assertEquals("2..9", rangeIn(members));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            private static byte[] t = {2, 9}; void g(byte[] other) { t = other; } void f(int i) { see(t[i]); }
            private final byte[] t = {2, 9}; byte[] all() { return t; } void f(int i) { see(t[i]); }
            private static final byte[] T = {2, 9}; void g() { byte[] t = T; t[0] = -1; } void f(int i) { see(T[i]); }
            private static final byte[] T = {2, 9}; static void put(byte[] a) { a[0] = -1; } void f(int i) { put(T); see(T[i]); }
            """)
    void leavesATableThatMayBeWritten(String members) {
        assertEquals("-128..127", rangeIn(members));
    }
}

package dev.bitlint.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.analysis.eval.Run;
import dev.bitlint.analysis.eval.Seen;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.lower.Lowered;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the evaluator can prove of the argument of {@code see}. */
class ValuesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            0 # 63 # void f(int n) { if (n < 0 || n >= 64) throw new Error(); see(n); }
            0 # 11 # void f() { for (int i = 0; i < 12; i++) see(i); }
            0 # 999 # void f() { for (int i = 0; i < 1000; i++) see(i); }
            0 # 56 # void f(int n) { if (n > 8) return; int s = 0; for (int i = 0; i < n; i++) { see(s); s += 8; } }
            0 # 32 # void f(int x) { int n = 0; while (x != 0) { x >>>= 1; n++; } see(n); }
            1 # 31 # void f(int n) { assert n > 0 && n < 32; see(n); }
            1 # 31 # void f(int n) { need(n > 0 && n < 32); see(n); } static void need(boolean b) { if (!b) throw new Error(); }
            0 # 9 # void f(int n) { digit(n); see(n); } static void digit(int d) { if (d < 0 || d > 9) throw new Error(); }
            0 # 9 # void f(int n) { if (ok(n)) see(n); } static boolean ok(int d) { return d >= 0 && d <= 9; }
            0 # 9 # void f(int n) { boolean ok = n >= 0 && n <= 9; if (ok) see(n); }
            0 # 2 # enum E { A, B, C } void f(E e) { see(e.ordinal()); }
            3 # 7 # private void f(int n) { see(n); } void g() { f(3); f(7); }
            1 # 5 # enum E { A(1), B(5); final int n; E(int n) { this.n = n; } } void f(E e) { see(e.n); }
            0 # 127 # void f(byte[] b) { if (b[0] >= 0) see(b[0]); }
            0 # 127 # void f(byte b) { if ((b & 0x80) == 0) see(b); }
            0 # 255 # void f(java.io.InputStream in) throws Exception { int b; while ((b = in.read()) != -1) see(b); }
            2 # 9 # private static final byte[] T = {2, 9, 4}; void f(int i) { see(T[i]); }
            0 # 15 # static final int[] T; static { int[] t = new int[16]; for (int i = 0; i < 16; i++) t[i] = i; T = t; } void f(int i) { see(T[i]); }
            -128 # 127 # static final byte[] T; static { byte[] t = {1, 2}; T = t; t[0] = -1; } void f(int i) { see(T[i]); }
            0 # 15 # private static final byte[] T = new byte[16]; static { for (int i = 0; i < 16; i++) T[i] = (byte) i; } void f(int i) { see(T[i]); }
            -128 # 127 # private static final byte[] T = {2, 9}; void g(byte b) { T[0] = b; } void f(int i) { see(T[i]); }
            1 # 2 # void f(int n) { switch (n) { case 1: case 2: see(n); break; default: } }
            0 # 31 # int shift; void f() { if (shift >= 0 && shift < 32) see(shift); }
            1 # 7 # void f(java.time.LocalDate d) { see(d.getDayOfWeek().getValue()); }
            0 # 11 # void f(Calendar c) { see(c.get(Calendar.HOUR)); }
            0 # 7 # void f() { java.nio.CharBuffer b = java.nio.CharBuffer.allocate(8); b.get(); if (b.length() < 8) see(b.length()); }
            3 # 8 # void f(java.util.Random r) { see(r.nextInt(3, 9)); }
            0 # 40 # void f(int a, int b) { java.util.Objects.checkFromToIndex(a, b, 40); see(b); }
            0 # 7 # void f(int n) { com.google.common.base.Preconditions.checkElementIndex(n, 8); see(n); }
            1 # 1 # void f(org.example.Builder b) { b.state(false); see(1); }
            -128 # 127 # @org.example.Inject private byte order = 3; void f() { see(order); }
            1 # 2147483647 # void f(int done, int total) { if (done >= 0 && done < total) see(total - done); }
            0 # 31 # void f(int start, int end) { if (start >= 0 && start <= end && end < 32) see(start); }
            0 # 255 # void f(int n, int room) { n &= 255; if (room < 0) return; int taken = Math.min(n, room); see(n - taken); }
            -2147483648 # 2147483647 # void f(int a, int b) { if (a > b) see(a - b); }
            0 # 15 # void f(int bit, boolean wide) { int width = wide ? 64 : 16; if (bit >= 0 && bit < width && !wide) see(bit); }
            0 # 2147483646 # void f(byte[] marks, int at) { if (marks[at] == 1) see(at); }
            96354 # 96354 # void f() { see("abc".hashCode()); }
            1231 # 1237 # void f(boolean b) { see(Boolean.hashCode(b)); }
            0 # 2147483647 # void f(String s) { if (s.hashCode() >= 0) see(s.hashCode()); }
            0 # 2147483647 # void f() { see("a\uFFFD".length()); }
            0 # 23 # void f(Calendar c) { see(c.get(Calendar.HOUR_OF_DAY)); }
            0 # 127 # void f(String s) { byte[] b = s.getBytes(java.nio.charset.StandardCharsets.US_ASCII); see(b[1]); }
            2 # 2 # private static int n = 1; static final int A = n++, B = n++, C = n++; void f() { see(B); }
            -2147483648 # 2147483647 # private static int n; static void g() { n++; } static final int A = n++; void f() { see(A); }
            0 # 40 # private void f(int n) { see(n); if (n > 0) f(n / 2); } void g() { f(40); }
            1 # 9 # private static final byte[][] T = {{1, 2}, {9}}; void f(int i) { see(T[i][0]); }
            1 # 9 # private static final byte[][] T = {{1, 2}, {9}}; void f(int i) { byte[] row = T[i]; see(row[0]); }
            -128 # 127 # private static final byte[][] T = {{1, 2}, {9}}; void g() { T[0][0]--; } void f(int i) { see(T[i][0]); }
            16 # 16 # private final int[] a = new int[16]; void f() { see(a.length); }
            4 # 4 # private static final char[] A = "ACGT".toCharArray(); void f() { see(A.length); }
            """)
    void provesRange(long min, long max, String members) {
        Value value = new Flow().value(Seen.in(members));
        assertEquals(min + ".." + max, value.min() + ".." + value.max());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            private final int m; Sample(int n) { m = (1 << n) - 1; } void f() { see(m); }
            void f(int n) { if ((n & (n - 1)) != 0) throw new Error(); see(n - 1); }
            void f(int n) { if ((n & -n) == n) see(n - 1); }
            void f(int n) { if (Integer.bitCount(n) == 1) see(n - 1); }
            void f(int n) { int size = 1; while (size < n) size <<= 1; see(size - 1); }
            void f(int n) { n |= n >> 1; n |= n >> 2; n |= n >> 4; n |= n >> 8; n |= n >> 16; see(n); }
            void f(int n) { see(fit(n) - 1); } static int fit(int n) { return n <= 1 ? 1 : 1 << -Integer.numberOfLeadingZeros(n - 1); }
            private int[] a = new int[8]; void g() { grow(a.length * 2); } private void grow(int n) { a = new int[n]; } void f() { see(a.length - 1); }
            """)
    void provesMask(String members) {
        assertTrue(new Flow().value(Seen.in(members)).isLowMask());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            private int m = 7; void g() { m += 2; } void f() { see(m); }
            int m = 7; void f() { see(m); }
            private void f(int n) { see(n); } void g() { f(7); java.util.function.IntConsumer c = this::f; }
            int mask() { return 7; } void f() { see(mask()); }
            void f(int n) { n |= n >> 1; n |= n >> 2; n |= n >> 8; n |= n >> 16; see(n); }
            static class A { private A(int n) { see(n); } } static class B extends A { B() { super(6); } } A a = new A(7);
            """)
    void claimsNoMaskWhereOtherValuesCanArrive(String members) {
        assertFalse(new Flow().value(Seen.in(members)).isLowMask());
    }

    @Test
    void runsALoopOnAWholeClassOfInputs() {
        Routine log = Lowered.members("int f(int x) { int n = 0; while (x != 0) { x >>= 1; n++; } return n; }")
                .routine("f");
        Function<Value, Run> run =
                x -> new Flow().run(List.of(log.body()), Map.of(log.parameters().get(0), x), Map.of());

        assertEquals(
                Value.constant(32, 11),
                run.apply(Value.range(32, 1024, 2047)).result().orElseThrow().as(Type.INT));
        assertTrue(run.apply(Value.range(32, Integer.MIN_VALUE, -1)).neverEnds());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            false # byte f(int x) { return (byte) (x + 1); }
            false # int f(int x) { int y = x + 1; return y & 0xFF; }
            false # void f(java.io.OutputStream out, int x) throws Exception { out.write(x + 1); }
            false # int f(int x) { return low(x + 1); } static int low(int y) { return y << 24; }
            true # int f(int x) { return (x + 1) >> 4 & 0xFF; }
            true # int f(int x) { int y = x + 1; for (int i = 0; i < 2; i++) y >>>= 1; return y & 0xFF; }
            """)
    void followsHighBitsToWhereTheyAreDropped(boolean used, String members) {
        assertEquals(
                used,
                UsedBits.any(new Flow().term(Lowered.members(members).expression("x + 1")), ~0xFFL, Reach.PROGRAM));
    }

    @Test
    void samplesKeepToGuardsThatTieOperandsTogether() {
        Expr product = Lowered.members("int f(int a, int b) { return a + b < 5 ? 0 : a * b; }")
                .expression("a * b");

        Sample sample = new Flow().sample(product, any -> true).orElseThrow();

        assertTrue(sample.inputs().stream().mapToLong(Sample.Input::value).sum() >= 5);
    }
}

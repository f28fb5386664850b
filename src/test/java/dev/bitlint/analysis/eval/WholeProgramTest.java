package dev.bitlint.analysis.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.lower.Lowered;
import dev.bitlint.value.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WholeProgramTest {
    @TempDir
    Path folder;

    /** Each case names the first evaluator that knows the value to lie between 0 and 9. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            internal # void f(int n) { see(n); } # class B { void g(A a) { a.f(3); a.f(9); } }
            exported # public void f(int n) { see(n); } # class B { void g(A a) { a.f(3); } }
            none     # void f(int n) { see(n); } # class B { void g(A a, int n) { a.f(3); a.f(n); } }
            none     # void f(int n) { see(n); } # class B { }
            none     # static class C<T> { C(int n) { see(n); } } Object o = new C<>(1); # class B { Object o = new A.C<java.util.Map<B, B>>(40); }
            none     # static class C<T> { C(int n) { see(n); } } Object o = new C<>(1); # class B { Object o = new A.C<B>(40) { }; }
            none     # static class C<T> { C(int n) { see(n); } } Object o = new C<>(1); # class B { void g() { class L extends A.C<B> { L() { super(40); } } } }
            none     # void f(int n, int... more) { see(n); } # class B { void g(A a) { a.f(3, 1); } void h(A a) { a.f(40); } }
            none     # void f(int n) { see(n); } # class B { java.util.function.IntConsumer g(A a) { a.f(3); return a::f; } }
            none     # void f(int n) { see(n); } # class B { void g(A a, org.example.C c) { a.f(3); c.find().f(-1); } }
            none     # static class O extends java.io.OutputStream { public void write(int n) { see(n); } } # class B { void g(A.O o) { o.write(3); } }
            none     # static class O extends org.example.C { void f(int n) { see(n); } } # class B { void g(A.O o) { o.f(3); } }
            internal # final int n; A(int n) { this.n = n; } void f() { see(n); } # class B extends A { B() { super(4); } A g() { return new A(7); } }
            none     # final int n; A(int n) { this.n = n; } void f() { see(n); } # class B extends A { B() { super(40); } A g() { return new A(7); } }
            internal # int n; void f() { see(n); } # class B { void g(A a) { a.n = 5; } }
            exported # public int n; void f() { see(n); } # class B { void g(A a) { a.n = 5; } }
            none     # int n = 1; void f() { see(n); } # class B { void g(A a) { a.n--; } }
            internal # void f(B b) { see(b.depth()); } # class B { int depth() { return 4; } }
            none     # void f(B b) { see(b.depth()); } # class B { int depth() { return 4; } } class C extends B { int depth() { return -1; } }
            none     # void f(B b) { see(b.depth()); } # class B { int depth() { return 4; } B g() { return new B() { int depth() { return -1; } }; } }
            none     # void f(B b) { see(b.depth()); } # class B { int depth() { return 4; } void g() { class C extends B { int depth() { return -1; } } } }
            internal # void f(B b) { see(b.depth()); } # abstract class B { abstract int depth(); } class C extends B { int depth() { return 2; } } class D extends B { int depth() { return 8; } }
            internal # void f(C c) { see(c.depth()); } # abstract class B { abstract int depth(); } abstract class C extends B {} class D extends C { int depth() { return 8; } } class E extends B { int depth() { return 64; } }
            internal # void f(B b) { see(b.depth()); } # interface B { int depth(); void close(); } abstract class C implements B { public int depth() { return 2; } }
            none     # void f(B b) { see(b.depth()); } # interface B { int depth(); } class C implements B { public int depth() { return 2; } B g() { return () -> -1; } }
            none     # void f(B b) { see(b.depth()); } # interface B { int depth(); int size(); } abstract class C implements B { public int depth() { return 2; } } record R(int depth, int size) implements B {}
            none     # void f(B b) { see(b.depth()); } # interface B { int depth(); int size(); } abstract class C implements B { public int depth() { return 2; } } class D { public int depth() { return -1; } } abstract class E extends D implements B {}
            exported # static class O extends B { void f(int n) { see(n); } } # abstract class B { abstract void f(int n); void g() { f(3); } }
            none     # static class O extends B { void f(int n) { see(n); } void h() { f(1); } } # abstract class B { abstract void f(int n); void g() { f(30); } }
            internal # void f(int n) { boolean ok = false; do { if (n < 0 || n > 9) break; ok = true; } while (false); if (ok) see(n); } # class B { }
            internal # void f(int n) { int kind = 2, bits = 64; if (n > 0) { kind = 1; bits = 8; } if (kind == 1) see(bits); } # class B { }
            none     # void f(int n) { int kind = 2, bits = 64; if (n > 0) { kind = 1; bits = 8; } if (n == -3) kind = 1; if (kind == 1) see(bits); } # class B { }
            internal # void f(B b, int n) { int mask = b.mask(n); see(n); } # class B { final int[] masks = new int[9]; int mask(int at) { return masks[at]; } }
            internal # byte[] t = new byte[4]; void f(int i) { see(t[i]); } # class B { void g(A a, int i) { a.t[i] = 7; } }
            none     # byte[] t = new byte[4]; void f(int i) { see(t[i]); } # class B { byte[] g(A a) { a.t[0] = 7; return a.t; } }
            """)
    void knowsWhatOtherFilesDo(String expected, String members, String other) throws IOException {
        Files.writeString(folder.resolve("B.java"), other);
        String text = "public class A { static void see(long value) {} " + members + " }";
        Expr seen = Seen.in(Lowered.of(Files.writeString(folder.resolve("A.java"), text), text));
        Evaluator ordinary = new Evaluator();

        long unaware = Stream.of(ordinary, ordinary.wholeProgram(false), ordinary.wholeProgram(true))
                .filter(evaluator -> !Value.range(Integer.SIZE, 0, 9).includes(valueOf(evaluator, seen)))
                .count();

        assertEquals(expected, new String[] {"ordinary", "internal", "exported", "none"}[(int) unaware]);
    }

    @Test
    void takesAGuardedDifferenceToFitOnlyWhenAsked() {
        Expr seen = Seen.in(
                "void f(int done, int total) { if (done < total) g(total - done); } private void g(int n) { see(n); }");

        assertFalse(valueOf(new Evaluator().wholeProgram(true), seen).isNonNegative());
        assertTrue(valueOf(new Evaluator().withoutOverflow(), seen).isNonNegative());
    }

    @Test
    void takesAGrowingCounterToFitOnlyWhenAsked() {
        Expr seen = Seen.in("private int line; void next() { line++; } void f() { see(line); }");

        assertFalse(valueOf(new Evaluator().wholeProgram(true), seen).isNonNegative());
        assertTrue(valueOf(new Evaluator().withoutOverflow(), seen).isNonNegative());
    }

    private static Value valueOf(Evaluator evaluator, Expr seen) {
        return evaluator.datum(seen).orElseThrow().as(seen.type());
    }
}

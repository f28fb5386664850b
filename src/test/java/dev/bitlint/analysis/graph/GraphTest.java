package dev.bitlint.analysis.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.analysis.Sample;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            1 # void f() { int a = 0; a = 1; see(a); }
            0 1 # void f(boolean c) { int a = 0; if (c) a = 1; see(a); }
            1 2 # void f(boolean c) { int a; if (c) a = 1; else a = 2; see(a); }
            1 2 # void f(boolean c) { see(c ? 1 : 2); }
            0 # void f(boolean c) { int a = 0; if (c) { a = 1; return; } see(a); }
            0 # void f(boolean c) { int a = 0; if (c) { a = 1; throw new Error(); } see(a); }
            0 # void f(int[] t) { for (int e : t) { int a = 0; if (e > 0) { a = 1; continue; } see(a); } }
            0 a+1 # void f() { for (int a = 0; a < 9; a = a+1) see(a); }
            0 1 # void f(int n) { int a = 0; do { see(a); a = 1; } while (--n > 0); }
            1 # void f(int n) { int a = 0; while (true) { if (--n < 0) { a = 1; break; } } see(a); }
            1 2 # void f(int n) { int a = 0; out: while (true) { for (;;) { a = 1; if (n > 0) break out; a = 2; if (n < 0) break out; } } see(a); }
            0 2 # void f(int n) { int a = 0; switch (n) { case 1: a = 1; case 2: a = 2; } see(a); }
            1 2 # void f(int n) { int a = 0; switch (n) { case 1 -> a = 1; default -> a = 2; } see(a); }
            1 2 # void f(int n) { see(switch (n) { case 1 -> 1; default -> { yield 2; } }); }
            2 # void f() { int a = 0; try { a = 1; a = 2; } finally { f(); } see(a); }
            0 1 2 # void f() { int a = 0; try { a = 1; f(); a = 2; f(); } catch (Error e) { see(a); } }
            3 # void f() { int a = 0; try { a = 1; } finally { a = 3; } see(a); }
            1 # void f() { int a = 0; synchronized (this) { a = 1; } see(a); }
            1 # void f(boolean c) { int a = 0; if (c && (a = 1) > 0) see(a); }
            0 # void f() { int a = 0; see(a++); }
            1 # int x; void f() { x = 1; see(x); }
            x # int x; void f() { x = 1; f(); see(x); }
            7 # void f() { see(same(7)); } void g() { same(8); } static int same(int n) { return n; }
            1 2 # void f(boolean c) { see(pick(c)); } static int pick(boolean c) { if (c) return 1; return 2; }
            hook() # void f() { see(hook()); } int hook() { return 0; }
            x # int x; void f() { see(getX()); } int getX() { return x; }
            7 # private static int once(int n) { see(n); return n; } void f() { once(7); }
            again(n) # void f() { see(again(1)); } static int again(int n) { return again(n); }
            """)
    void aReadHasTheSourcesThatReachIt(String expected, String members) {
        assertEquals(expected, texts(Seen.in(members).first().sources(Reach.ROUTINE).stream()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            1 2 # private int x = 1; void g() { x = 2; } void f() { see(x); }
            3 4 # private void f(int n) { see(n); } void g() { f(3); f(4); }
            n # public void f(int n) { see(n); } void g() { f(3); }
            """)
    void sourcesAreFollowedThroughTheFile(String expected, String members) {
        assertEquals(expected, texts(Seen.in(members).first().sources(Reach.PROGRAM).stream()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            true # true # void f(int a, int b) { int t = a & b; see(t, b & a); }
            true # true # void f(int a, int b) { see(a < b, b > a); }
            false # false # void f(int a, int b) { see(a < b, a > b); }
            true # true # void f(int a, int b) { see(Math.min(a, b), Integer.min(b, a)); }
            false # false # void f(int a, int b) { see(a - b, b - a); }
            true # true # static final int N = 16; void f(int a) { see(a % N, a % 0x10); }
            true # true # void f(int a) { see(low(a), a & 15); } static int low(int n) { return n & 15; }
            false # false # void f(int a, int b) { see(low(a), low(b)); } static int low(int n) { return n & 15; }
            true # true # int x; int getX() { return x; } void f(Sample o) { see(o.getX(), o.x); }
            false # false # int x; int getX() { return x; } void f(Sample o) { see(o.getX(), x); }
            false # true # void f(int a) { see(a); a++; see(a); }
            false # true # void f(int a, boolean c) { while (c) { see(a); if (a > 0) a++; see(a); } }
            true # true # void f(int a, boolean c) { if (c) a++; see(a); if (c) f(a, c); see(a); }
            false # true # void f(java.io.InputStream in) throws Exception { see(in.read(), in.read()); }
            """)
    void equalityMindsVersionsAndLikenessDoesNot(boolean same, boolean alike, String members) {
        List<Term> terms = Seen.in(members).terms();
        assertEquals(same, terms.get(0).isSame(terms.get(1)));
        assertEquals(alike, terms.get(0).isAlike(terms.get(1)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            CHECK <= 32, CHECK >= 0 # void f(int n) { if (n < 0 || n > 32) throw new Error(); see(n); }
            BRANCH <= 32 # void f(int n) { if (!(32 >= n)) return; see(n); }
            BRANCH < 9 # void f(int n) { boolean small = n < 9; if (small) see(n); }
            BRANCH < 9 # void f(int n) { if (small(n)) see(n); } static boolean small(int k) { return k < 9; }
            CHECK <= 9 # void f(int n) { check(n); see(n); } static void check(int k) { if (k > 9) throw new Error(); }
            CHECK < 9 # void f(int n) { need(n < 9); see(n); } static void need(boolean b) { if (!b) throw new Error(); }
            ASSERTION != 0 # void f(int n) { assert n != 0; see(n); }
            LOOP < 8 # void f() { for (int n = 0; n < 8; n++) see(n); }
            CALL # void f(int n) { Missing.look(n); see(n); }
            '' # void f(int n) { if (n < 9) { n++; see(n); } }
            '' # void f(int n) { if (n < 9) f(0); see(n); }
            """)
    void guardsAreWhatEveryRunHasPassed(String expected, String members) {
        Term seen = Seen.in(members).first();
        assertEquals(
                expected,
                seen.guards().stream()
                        .map(guard -> guard.kind()
                                + guard.relationOf(seen)
                                        .map(bound -> " " + bound.operator().symbol() + " " + bound.right())
                                        .orElse(""))
                        .collect(Collectors.joining(", ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            t[b] # int f(int[] t, int a) { int b; see(b = a & 7); return t[b]; }
            k+1 # int f(int a) { int b; see(b = a & 7); return next(b); } static int next(int k) { return k+1; }
            '' # int f(int a) { int b; see(b = a & 7); b = 0; return b * 2; }
            """)
    void usesAreFollowedThroughCopies(String expected, String members) {
        Stream<Node> users = Seen.in(members).first().definition().uses(Reach.ROUTINE).stream()
                .map(Use::user);
        assertEquals(
                expected,
                users.filter(user -> !(user instanceof Expr.Call))
                        .map(Node::text)
                        .collect(Collectors.joining(" ")));
    }

    @Test
    void aHelperIsComputedWithWhatItWasGiven() {
        Term term = Seen.in("void f(int a) { see(twice(a & 3)); twice(a); } static int twice(int n) { return n << 1; }")
                .first();
        assertEquals(6, term.definition().localValue().max());
        assertTrue(Seen.in("void f() { int n = far() + 1; see(n); } static int far() { return 40; }")
                .first()
                .isConstant(41));
    }

    @Test
    void aSampleLooksBehindLocalsAndKeepsToTheirGuards() {
        Seen seen = Seen.in("void f(int a) { int low = a & 7; if (low > 3) see(low + 1); }");
        Term behind = seen.first().left().left();
        Sample sample = seen.flow()
                .sample(seen.first().expression(), trial -> trial.of(behind) > 8)
                .orElseThrow();
        assertEquals(sample.of(behind) & 7, sample.inputs().get(0).value());
        assertTrue(sample.inputs().get(0).value() > 3);
    }

    private static String texts(Stream<Term> terms) {
        return terms.map(Term::toString).sorted().collect(Collectors.joining(" "));
    }

    @Test
    void aPartOfAnotherRoutineIsReadInItsOwn() {
        List<Term> terms = Seen.in("void f() { see(0); } void g(int a) { a = 5; a++; a = 7; see(a); }")
                .terms();

        assertEquals(
                OptionalLong.of(7), terms.get(0).part(terms.get(1).expression()).constant());
    }
}

package dev.bitlint.api.validation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.bitlint.api.MarkedEdits;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.ir.Expr;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row is a fix that some rule might propose, and the objection to it, if any. */
class ValidatorTest {
    private static final String MEMBERS = """
            volatile int flag; int size; final BitSet plain = new BitSet(); BitSet changing = new BitSet();
            int next() { return size++; }
            static int half(int v) { return v / 2; }
            static int checked(int v) { if (v < 0) throw new Error(); return v; }
            static synchronized int locked(int v) { return v; }
            int open(int v) { return v; }
            static void take(int v) {} static void take(long v) {}
            """;

    @ParameterizedTest
    @CsvSource(delimiterString = " :: ", quoteCharacter = '`', nullValues = "NONE", textBlock = """
            NONE :: int f(int x) { return «x % 8→x & 7»; }
            COMPILE_ERROR :: int f(int x) { return «x % 8→x &»; }
            COMPILE_ERROR :: Long f(long x) { return «x % 8→Math.floorMod(x, 8)»; }
            COMPILE_ERROR :: int f(int x) { int r; «r = x;→if (x > 0) r = x;» return r; }
            COMPILE_ERROR :: int f(int x) { switch (x) { case 0: «int r = 1; return r;→return 1;» default: r = 2; return r; } }
            NONE :: int f(int x, Missing m) { m.use(Absent.ONE); return «x % 8→x & 7»; }
            COMPILE_ERROR :: int f(int x, Missing m) { m.use(); return «x % 8→x & SEVEN»; }
            BINDING :: long f(int x) { var r = «(long) x→x»; return r << 40; }
            NONE :: long f(int x) { long r = «(long) x→x»; return r << 40; }
            BINDING :: void f(int x) { take(«(long) x→x»); }
            BINDING :: Object f(int x) { return «(long) x→x»; }
            BINDING :: String f(char c) { return "" + «(int) c→c»; }
            BINDING :: long f(int x) { return «(long) x→x» * x; }
            BINDING :: int f(int x) { return x * «half(x)→x + 1»; }
            BINDING :: int f(int x) { «int size = x;→» return size; }
            BINDING :: static class Long { static int SIZE; } int f() { return «64→Long.SIZE»; }
            BINDING :: void f(int x) { if (x > 0) «x = 1;→if (x > 1) x = 1;» else x = 2; }
            NONE :: Object f(int x) { class L { int v; } int r = «x % 8→(x & 7) + 0»; L l = new L(); l.v = r; return l; }
            EFFECT :: static class Math { static int max(int a, int b) { return 0; } } int f(int x) { return «x→Math.max(x, x)»; }
            NONE :: int f() { return «next() % 8→next() & 7»; }
            EFFECT :: int f() { return «next() + next()→2 * next()»; }
            EFFECT :: int f(int x) { return «next() + open(x)→open(x) + next()»; }
            EFFECT :: int f(int x) { return «x > 0 ? next() : 0→next() * x»; }
            EFFECT :: int f(int x) { «if (x > 0) return 0; next(); return 1;→next(); return x > 0 ? 0 : 1;» }
            NONE :: int f(int x) { return «half(x)→x / 2»; }
            EFFECT :: int f(int x) { return «checked(x)→x»; }
            EFFECT :: int f(int x) { return «locked(x)→x»; }
            EFFECT :: int f(int x) { return «open(x)→x»; }
            EFFECT :: int f(long x) { return «Math.toIntExact(x)→(int) x»; }
            EFFECT :: int f() { «int v; synchronized (this) { v = size; } return v;→return size;» }
            EFFECT :: int f() { «int v = flag; return v + v;→return flag + flag;» }
            EFFECT :: int f() { return «flag + flag→2 * flag»; }
            EFFECT :: int f(int x) { «assert x > 0; return x;→return x;» }
            EFFECT :: int f(int x) { «if (x < 0) throw new Error(); return x;→return x;» }
            EFFECT :: void f(int x) { «size = 0; while (size < x) size++;→size = x;» }
            EFFECT :: int f(int[] a, int i) { return «a[i++] * 2→a[i++] + a[i++]»; }
            NONE :: int f(int[] a, int i) { return «a[i++] % 8→a[i++] & 7»; }
            NONE :: void f(byte[] a, byte[] b) { «for (int i = 0; i < 4; i++) b[i] = a[i];→System.arraycopy(a, 0, b, 0, 4);» }
            EFFECT :: void f(byte[] a, byte[] b) { «for (int i = 0; i < 4; i++) b[i] = a[i];→System.arraycopy(b, 0, a, 0, 4);» }
            EFFECT :: void f(byte[] a, byte[] b) { «for (int i = 0; i < 4; i++) b[i] = a[size++];→System.arraycopy(a, size, b, 0, 4);» }
            NONE :: boolean f() { return «plain.cardinality() == 0→plain.isEmpty()»; }
            EFFECT :: boolean f() { return «changing.cardinality() == 0→changing.isEmpty()»; }
            EFFECT :: boolean f(BitSet set) { return «set.cardinality() == 0→set.isEmpty()»; }
            READ :: int f() { «int v = size; return v + v;→return size + size;» }
            READ :: int f() { return «size + next()→next() + size»; }
            NONE :: int f() { return «size + size→2 * size»; }
            NONE :: int f(int x) { int r = 0; «while (x > 0) { x--; r++; }→r = Math.max(x, 0);» return r; }
            LIVE_VARIABLE :: int f(int x) { int r = 0; «while (x > 0) { x--; r++; }→r = Math.max(x, 0);» return r + x; }
            LIVE_VARIABLE :: void f(int x) { for (;;) { int r = 0; «while (x > 0) { x--; r++; }→r = x;» take(r); } }
            LIVE_VARIABLE :: int f(int x) { try { «x--; return x;→return x - 1;» } finally { take(x); } }
            NONE :: int f(int x, int n) { if (n > 0) { «x--; return x;→return x - 1;» } return x; }
            LIVE_VARIABLE :: int f(int x, int n) { «x++;→x++; n = 0;» return x + n; }
            EXIT :: int f(int x) { if (x > 9) «for (int i = 0; i < 9; i++) if (i == x) return i;→return x;» return -1; }
            CONSTANT :: static final int K = «1 << 3 | 1 >>> 29→Integer.rotateLeft(1, 3)»;
            UNPROVEN :: double f(int x) { return «Math.ceil(x - 0.5)→x»; }
            NONE :: int f(int x) { return (int) «Math.ceil(x - 0.5)→x»; }
            COMMENT :: int f(int x) { return «x /* a */ % 8→x & 7» /* a */; }
            NONE :: int f(int x) { return «x % 8→(x & 7)» + "/*".length() + «x % 4→(x & 3)» + "*/".length(); }
            MODIFIER :: int f(int x) { «final int r = x % 8;→int r = x & 7;» return r; }
            MODIFIER :: int f(int x) { «@Deprecated int r = x % 8;→int r = x & 7;» return r; }
            OUT_OF_REACH :: int f(int x) { return «x % 8→x & 7»; } int g(int x) { return «x % 8→x & 7»; }
            NONE :: int f(int x) { return «x % 8→x & 7»; } int g(int also) { return «also % 8→also & 7»; }
            EFFECT :: int f(int x) { return «x % 8→x & 7»; } int g(int also) { return «next()→also»; }
            """)
    void judgesAnEquivalentFix(Objection objection, String member) {
        assertVerdict(objection, new MarkedEdits(MEMBERS + member).propose(Fix.Kind.EQUIVALENT));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " :: ", quoteCharacter = '`', nullValues = "NONE", textBlock = """
            NONE :: long f(long x, int n) { return x & ~(1«→L» << n); }
            BINDING :: long f(int n) { var bit = 1«→L» << n; return bit; }
            BINDING :: void f(int n) { take(1«→L» << n); }
            BINDING :: long f(long x) { return «x % 3→Math.floorMod(x, 3)» * Integer.MAX_VALUE; }
            COMPILE_ERROR :: short f() { return «2 ^ 15→1 << 15»; }
            NONE :: static final int K = «2 ^ 15→1 << 15»; int f() { return K; }
            CONSTANT :: static final int K = «2 ^ 15→1 << 15»; short f() { return K; }
            CONSTANT :: static final int K = «2 ^ 3→1 << 3», L = K + 1; void f(int x) { switch (x) { case L: case 9: } }
            NONE :: int f() { return «→(»next() << 8«→)» + next(); }
            NONE :: int f(int x, boolean b) { return «→(»b | x > 0«→)» ? next() : 0; }
            EFFECT :: int f(int x) { «int v = next(); return v % 3;→return next() < 0 ? 0 : next() % 3;» }
            GUARD :: int f(int x) { «if (x > 64) return -1; return x % 3;→return Math.floorMod(x, 3);» }
            NONE :: int f(int x) { «if (x > 64) return -1; return x % 3;→if (x > 64) return -1; return Math.floorMod(x, 3);» }
            GUARD :: int f(int x) { return «Math.min(x % 3, 1)→Math.floorMod(x, 3)»; }
            GUARD :: boolean f(int x) { return «x > 0 && x % 2 == 1→x % 2 != 0»; }
            NONE :: int f(int x) { return x % 2 «== 1→!= 0» ? 1 : 2; }
            """)
    void judgesARepair(Objection objection, String member) {
        assertVerdict(objection, new MarkedEdits(MEMBERS + member).propose(Fix.Kind.REPAIR));
    }

    private static void assertVerdict(Objection objection, Finding finding) {
        assertEquals(objection == null ? List.of() : List.of(objection.sentence()), finding.evidence());
        assertEquals(objection == null, finding.fix() != null);
    }

    @Test
    void aNoteThatShowsNoWrongResultHasNoRepair() {
        List<Finding> findings = new MarkedEdits("int f(int x) { return x % 8; }").findings((routine, check) -> {
            Expr remainder = routine.body().all(Expr.Binary.class).get(0);
            check.note(remainder, "slow").repair(rewrite -> rewrite.replace(remainder, "x & 7"));
        });
        assertVerdict(Objection.UNPROVEN, findings.get(0));
    }

    @Test
    void anAssertionIsNoProof() {
        List<Finding> findings = new MarkedEdits("""
                        int asserted(int x) { assert x >= 0; return x % 8; }
                        int checked(int x) { if (x < 0) throw new Error(); return x % 8; }""").findings((routine, check) -> {
            Expr.Binary remainder = routine.body().all(Expr.Binary.class).get(1);
            if (check.flow().value(remainder.left()).isNonNegative()) {
                check.note(remainder, "slow").equivalent(rewrite -> rewrite.replace(remainder, "x & 7"));
            }
        });
        assertVerdict(Objection.ASSUMPTION, findings.get(0));
        assertVerdict(null, findings.get(1));
    }

    @Test
    void aFixWaitsIfItNamesALocalThatAnotherRemoves() {
        List<Finding> findings = new MarkedEdits("int f(int x) { int k = 3; int y = -k; return y + -x; }")
                .findings((routine, check) -> routine.body()
                        .all(Expr.Unary.class)
                        .forEach(negation -> check.warning(negation, "wrong")
                                .repair(rewrite -> rewrite.replace(
                                        negation, negation.text().equals("-k") ? "x" : "k"))));
        assertVerdict(null, findings.get(0));
        assertVerdict(Objection.CLASH, findings.get(1));
    }

    @Test
    void aMemberWithThousandsOfFixesLosesOnlyTheWrongOne() {
        String statements = IntStream.range(0, 2000)
                .mapToObj(at -> at == 1234 ? "x += -next();" : "x += -x;")
                .collect(Collectors.joining("\n"));
        List<Finding> findings = new MarkedEdits("native int next(); void f(int x) {" + statements + "}")
                .findings((routine, check) -> routine.body()
                        .all(Expr.Unary.class)
                        .forEach(negation -> check.warning(negation, "wrong")
                                .repair(rewrite -> rewrite.replace(negation, Code.atom("x")))));
        assertNull(findings.get(1234).fix());
        assertNotNull(findings.get(1235).fix());
        assertEquals(
                1999, findings.stream().filter(finding -> finding.fix() != null).count());
    }
}

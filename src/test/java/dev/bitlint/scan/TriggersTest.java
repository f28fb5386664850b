package dev.bitlint.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.bitlint.analysis.Trigger;
import dev.bitlint.api.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TriggersTest {
    @TempDir
    Path root;

    private String seen(Trigger trigger, String source) throws IOException {
        List<String> names = new ArrayList<>();
        Path file = Files.writeString(root.resolve("A.java"), source);
        Rule rule = Engines.rule(trigger, routine -> names.add(routine.name()));
        assertNull(Engines.results(List.of(file), Map.of(), Engines.options(1, true), List.of(rule))
                .get(0)
                .problem());
        return String.join(" ", names);
    }

    @ParameterizedTest(name = "{0} in {1}")
    @CsvSource(delimiterString = "==>", quoteCharacter = '`', textBlock = """
            >>         ==> void a(int x) { x >>= 1; } void b() { List<List<A>> l; } int c = 8 >> 1;   ==> a c
            |          ==> void a() { try {} catch (X | Y e) {} } int b = 1 | 2; boolean c = x || y;  ==> b
            %          ==> /* % */ String a = "%"; char b = '%'; int c(int x) { return x % 2; }       ==> c
            ( int )    ==> int a(int x) { return x; } int b(long x) { return ( /**/ int) x; }         ==> b
            *log2*     ==> int a() { return LOG2_X; } int floorLog2() { return 0; } int c = log;      ==> a floorLog2
            <large>    ==> int a = 127; int b = 0x80; long c = 0b1000_0000L; int d = 0177; int e = '\\200'; int f = '\\n'; long g = 0xFFFFFFFFFFFFFFFFL; ==> b c e g
            <CONSTANT> ==> int a = Y; int b = MAX_1; int c = Max;                                     ==> b
            ~          ==> int[] a = {1}; Object b = new Object() { }.hashCode() + ~1; int c = 1;      ==> b
            ~          ==> enum E { X { int f() { return ~1; } }, Y; int g() { return 0; } } @interface I { int[] v() default {1}; } record R(int k) { R { k = ~k; } } ==> X <init>
            ~          ==> @S(value = {1}) <T extends A & B> int a() { return ~1; } Class<?> b = A.class; int c() { return ~1; } ==> a c
            """)
    void aMemberIsSeenIfItHoldsTheToken(String token, String members, String expected) throws IOException {
        assertEquals(expected, seen(Trigger.anyOf(token), "class A { " + members + " }"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "==>", textBlock = """
        return (p & 1L << i) != 0;                        ==> true
        return (p & BITS[i]) != 0;                        ==> true
        return ((1L << i) & p) != 0;                      ==> true
        for (long r = p; r != 0; r &= r - 1) {}           ==> true
        while (p != 0) { n += p & 0x1L; p >>>= 1; }       ==> true
        return Long.bitCount((p)) > 0;                    ==> true
        BitSet.valueOf(new long[] {p});                   ==> true
        return (words[(int) (p >>> 6)] & mask) != 0;      ==> false
        return pages[i >> SHIFT][i & MASK] == (p & 0xFF); ==> false
        """)
    void aBitmapMethodIsToldByItsTokens(String body, boolean expected) throws IOException {
        String source = "class A { boolean f(long p, int i) { " + body + " } void a() { f(1, 2); } }";

        assertEquals(expected ? "a" : "", seen(Trigger.anyOf(Trigger.BITMAP_METHOD), source));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "==>", textBlock = """
    for (;;) { x[0] = ~1; }                               ==> true
    for (; x[0] > 0; ) { f(~1); }                         ==> true
    for (;;) if (c) x[0]++; else f(~1);                   ==> true
    do { f(~1); } while (x[0] > 0);                       ==> true
    while (g(() -> { for (;;) {} })) { x[0] = ~1; }       ==> true
    for (;;) { while (c) { x[0] = ~1; } }                 ==> true
    x[0] = ~1; while (c) { f(1); }                        ==> false
    while (c) { f(~1); } x[0]++;                          ==> false
    while (c) { f(~1); } while (c) { x[0]++; }            ==> false
    while (c) { x[0] = ~1; while (c) { f(1); } }          ==> false
    """)
    void oneInnermostLoopMustMeetAllItsNeeds(String body, boolean expected) throws IOException {
        Trigger trigger = Trigger.loopWithAnyOf("~").inSameLoopAsAnyOf("[");

        assertEquals(expected ? "a" : "", seen(trigger, "class A { void a() { " + body + " } }"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "==>", textBlock = """
    class A { int a = ~1; byte[] late; }                  ==> a
    class A { int a = ~1; @B(1) byte[] b = {}; }          ==> a
    record A(byte[] b) { static int a = ~1; }             ==> a
    class A { int a = ~1; void f(byte[] b) { byte c; } }  ==> ''
    """)
    void aFieldAnywhereInTheFileMeetsANeed(String source, String expected) throws IOException {
        assertEquals(expected, seen(Trigger.anyOf("~").inFileWithFieldNaming("byte"), source));
    }

    @Test
    void aPatternMayListOrExcludeTokens() throws IOException {
        Trigger trigger = Trigger.anyOf(Trigger.oneOf("f", "g") + " ( " + Trigger.noneOf(")", Trigger.CONSTANT_NAME));

        assertEquals(
                "a d",
                seen(trigger, "class A { int a = f(1); int b = g(); int c = g(MAX); int d = g(\"\"); int e = h(1); }"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "==>", textBlock = """
    boolean b = false; if (c) { b |= f(); }                      ==> false
    boolean b = false; this.b |= 1;                              ==> true
    { boolean b = false; } b |= 1;                               ==> true
    for (boolean b : all) {} b |= 1;                             ==> true
    boolean b = false; new B() { void f(int b) { b |= 1; } };    ==> true
    """)
    void orOnABooleanLocalIsNoBitOperation(String body, boolean expected) throws IOException {
        assertEquals(expected ? "a" : "", seen(Trigger.anyOf("|"), "class A { void a() { " + body + " } }"));
    }

    @Test
    void allSetsMustBeMet() throws IOException {
        Trigger trigger = Trigger.anyOf("for", "while").withAnyOf("[").inFileWithAnyOf("ByteBuffer");
        String members = "class A { void a(int[] x) { while (true) {} } void b() { for (;;) {} } }";

        assertEquals("", seen(trigger, members));
        assertEquals("a", seen(trigger, "import java.nio.ByteBuffer; " + members));
    }

    @Test
    void bitmapMethodsAreFoundInFilesThatAreNotScanned() throws IOException {
        Files.createDirectory(root.resolve("p"));
        Files.writeString(
                root.resolve("p/Base.java"),
                "package p; public class Base { public boolean has(long bits, int i) { long rest = bits; return (rest >>> i & 1) != 0; } public void put(long n) { n &= 0xFF; } }");
        Files.writeString(root.resolve("p/Flags.java"), "package p; public class Flags extends Base {}");

        assertEquals(
                "a",
                seen(
                        Trigger.anyOf(Trigger.BITMAP_METHOD),
                        "import p.Flags; class A { void a(Flags f) { f.has(1, 2); } void b(Flags f) { f.put(1); } }"));
    }
}

package dev.bitlint.ir.lower;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoweringTest {
    private static final String SAMPLE = """
            enum Colour { RED, GREEN }
            record Pair(byte low, long high) {}
            int f; long[] words; Sample next; static final long BIG = 1L << 40;
            void take(long x) {}
            void many(long... xs) {}
            long sample(byte b, short s, char c, int i, long l, Integer box, Object o, Pair p, Colour colour, List<Byte> list, Missing m) {
                %s
            }
            """;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "==>", quoteCharacter = '`', textBlock = """
            l = b + i;                          ==> l = long{(int{b} + i)}
            l = l << b | c;                     ==> l = ((l << int{b}) | long{c})
            i = s >>> l;                        ==> i = (int{s} >>> l)
            b >>>= 1;                           ==> b = byte{(int{b} >>> 1)}
            i |= l;                             ==> i = int{(long{i} | l)}
            c++;                                ==> c = char{(int{c} + 1)}
            --words[b];                         ==> ArrayAccess[.words, int{b}] = (ArrayAccess[.words, int{b}] - long{1})
            l = (long) (int) b;                 ==> l = (long) (int) b
            i = ~b;                             ==> i = Unary[int{b}]
            i = -2147483648 + -1 - -(1);        ==> i = ((-2147483648 + -1) - Unary[1])
            l = -9223372036854775808L;          ==> l = -9223372036854775808
            i = 0xFFFFFFFF;                     ==> i = -1
            b = 5;                              ==> b = byte{5}
            l = box;                            ==> l = long{box}
            i = box;                            ==> i = box
            i = list.get(0) & 1;                ==> i = (int{list.get[0]} & 1)
            take(1 << i);                       ==> take[long{(1 << i)}]
            many(b, l);                         ==> many[long{b}, l]
            many(words);                        ==> many[.words]
            return i;                           ==> Return[long{i}]
            long[] a = {i, l};                  ==> long[] a[NewArray[long{i}, l]]
            o = new long[][] {{b}};             ==> o = NewArray[NewArray[long{b}]]
            o = new long[b][];                  ==> o = NewArray[int{b}]
            l = i > 0 ? i : l;                  ==> l = Conditional[(i > 0), long{i}, l]
            l = i > 0 ? i : 1;                  ==> l = long{Conditional[(i > 0), i, 1]}
            b = i > 0 ? b : 1;                  ==> b = Conditional[(i > 0), b, byte{1}]
            java.util.function.LongSupplier x = () -> i; ==> java.util.function.LongSupplier x[Closure[Return[long{i}]]]
            Runnable x = () -> f++;             ==> java.lang.Runnable x[Closure[.f = (.f + 1)]]
            l = switch (b) { case 1 -> i; default -> { yield s; } }; ==> l = Switch[Switch[b, Case[byte{1}, Yield[long{i}]], Case[Block[Yield[long{s}]]]]]
            switch (colour) { case RED -> take(l); default -> {} } ==> Switch[colour, Case[.RED, take[l]], Case[Block[]]]
            switch (o) { case Byte x when !x.equals(o) -> i = x; default -> {} } ==> Switch[o, Case[Opaque[], Unary[x.equals[o]], i = int{x}], Case[Block[]]]
            if (o instanceof Pair(byte x, var y)) l = x ^ y; ==> If[Opaque[o], l = (long{x} ^ y)]
            this.f = Sample.this.next.next.f;   ==> .f = .next.next.f
            i = next.words.length;              ==> i = ArrayLength[.next.words]
            l = Sample.BIG & p.low();           ==> l = (.BIG & long{p.low})
            o = "" + i;                         ==> o = Opaque[, i]
            o = box == o;                       ==> o = Opaque[box, o]
            o = long[].class;                   ==> o = long[]
            do ; while (list.add(b));           ==> Loop[Block[], list.add[b]]
            for (; (boolean) o; i++) ;          ==> Loop[(boolean) o, Block[], i = (i + 1)]
            a: b: while (true) continue a;      ==> Labeled[Labeled[Loop[true, Continue[]]]]
            synchronized (o) { i = 1; }         ==> Block[o, Block[i = 1]]
            try (var r = new Scanner("")) { i = 1; } catch (Error | Exception e) { o = e; } finally { } ==> Try[Block[java.util.Scanner r[<init>[]], i = 1], Block[o = e], Block[]]
            o = new BitSet(b) { long x = i; int get() { return b; } }; ==> o = Opaque[<init>[int{b}], Closure[Block[.x = long{i}]], Closure[Block[Return[int{b}]]]]
            class Inner { long get() { return i; } } ==> Opaque[Closure[Block[Return[long{i}]]]]
            switch (m) { case Byte _, String _ -> i = b; default -> {} } ==> Switch[m, Case[Opaque[], Opaque[], i = int{b}], Case[Block[]]]
            l = m.get() & 0xFFL;                ==> l = (long{m.get[]} & 255)
            l = 1 << m.count;                   ==> l = long{(1 << int{m.count})}
            var x = b << m.get();               ==> int x[(int{b} << int{m.get[]})]
            m.each(x -> take(b & f));           ==> m.each[Closure[take[long{(int{b} & .f)}]]]
            m.each((byte x) -> { return x & words[0]; }); ==> m.each[Closure[Block[Return[(long{x} & ArrayAccess[.words, 0])]]]]
            l = Long.bitCount(m.get());         ==> l = long{bitCount[long{m.get[]}]}
            i = Math.max(m.get(), 1);           ==> i = int{max[m.get[], 1]}
            i = m.a << 8 | ~m.b;                ==> i = ((int{m.a} << 8) | Unary[int{m.b}])
            l = m.a << 40;                      ==> l = long{(m.a << 40)}
            l = (m.a & 255) << 40;              ==> l = long{((m.a & 255) << 40)}
            l = m.a & 255;                      ==> l = long{(int{m.a} & 255)}
            l = m.a & 0xFF000000;               ==> l = long{(m.a & -16777216)}
            o = (m.a & 1 << 1) == 1;            ==> o = ((int{m.a} & (1 << 1)) == 1)
            i = (int) (m.a >>> 40);             ==> i = (int) (m.a >>> 40)
            i ^= m.a >>> 40;                    ==> i = (i ^ int{(m.a >>> 40)})
            i += m.a >>> 40;                    ==> i = int{(i + (m.a >>> 40))}
            l = 1 << (m.a >>> 40);              ==> l = long{(1 << int{(m.a >>> 40)})}
            l = words[m.a >> 6];                ==> l = ArrayAccess[.words, (int{m.a} >> 6)]
            l = Math.abs(m.hashCode()) << 1;    ==> l = long{(abs[m.hashCode[]] << 1)}
            Arrays.fill(words, m.a);            ==> fill[.words, long{m.a}]
            l = new ArrayList<Missing>().size() << 1; ==> l = long{(<init>[].size[] << 1)}
            l = list.getFirst() << Math.clamp(l, 0, 9); ==> l = long{(int{list.getFirst[]} << clamp[l, 0, 9])}
            i = 99999999999;                    ==> i = Opaque[]
            """)
    void lowers(String statement, String expected) {
        Routine routine = Lowered.members(SAMPLE.formatted(statement)).routine("sample");

        assertEquals(expected, Sketch.of(routine.body().statements().get(0)));
        routine.nodes().forEach(node -> assertTrue(Shapes.isWellFormed(node), node::text));
        for (Node node : routine.nodes()) {
            assertTrue(node.element().hasParent(routine.element()), node::text);
            assertSame(
                    node.element(), routine.nodeOf(node.element()).orElseThrow().element());
        }
    }

    @Test
    void offsetsLeaveOutBracketsAndComments() {
        Lowered sample = Lowered.members(
                "long f(int a) { /* x */ final int b = 1, c[] /* , */ ; return ( /* ( */ (long) ((a + b + 1) /* ) */ ) ) << 2; }");
        Expr sum = sample.expression("a + b + 1");
        Expr cast = sample.expression("(long) ((a + b + 1) /* ) */ )");

        assertEquals("((a + b + 1) /* ) */ )", outerText(sum));
        assertEquals("( /* ( */ (long) ((a + b + 1) /* ) */ ) )", outerText(cast));
        assertEquals(
                List.of("final int b = 1,", "final int b = 1, c[] /* , */ ;"),
                sample.routine("f").body().all(Stmt.Declare.class).stream()
                        .map(Node::text)
                        .toList());
    }

    private static String outerText(Expr node) {
        return node.routine()
                .unit()
                .text()
                .substring(node.site().outerStart(), node.site().outerEnd());
    }

    @Test
    void aCompoundAssignmentsTargetIsTheNodeInsideItsValue() {
        Expr.Assign assign =
                (Expr.Assign) Lowered.members("void f(byte b) { b <<= 1; }").expression("b <<= 1");

        assertSame(
                assign.target(), ((Expr.Binary) assign.value().written()).left().written());
    }

    @Test
    void localsOfOneNameInDifferentScopesDiffer() {
        Routine routine = Lowered.members("void f(int p) { { int x = p; } { long x = p; x++; } }")
                .routine("f");
        List<Stmt.Declare> declared = routine.body().all(Stmt.Declare.class);

        assertEquals(3, routine.localCount());
        assertEquals(
                List.of(0, 1),
                declared.stream().map(each -> each.local().accesses().size()).toList());
    }

    @Test
    void theProductsOwnSourcesLowerToWellFormedTrees() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/dev/bitlint/value"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                for (Routine routine : Lowered.of(file.toAbsolutePath(), Files.readString(file))
                        .routines()) {
                    routine.nodes().forEach(node -> assertTrue(Shapes.isWellFormed(node), node::text));
                }
            }
        }
    }
}

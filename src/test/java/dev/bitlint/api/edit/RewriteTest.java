package dev.bitlint.api.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.api.MarkedEdits;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fix reads as a person would write it. */
class RewriteTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " :: ", textBlock = """
            return 2L * (x % 8); :: return 2L * Math.floorMod(x, 8);
            return(x) % 8; :: return Math.floorMod(x, 8);
            return(int) (x % 8); :: return Math.floorMod(x, 8);
            return((x) % 8); :: return Math.floorMod(x, 8);
            return 2L * (/* slot */ x % 8); :: return 2L * (/* slot */ Math.floorMod(x, 8));
            return 2L * ((int) (x % 8)); :: return 2L * Math.floorMod(x, 8);
            return (short) (x % 8); :: return (short) Math.floorMod(x, 8);
            """)
    void leavesNoNeedlessBracketsOrCast(String before, String after) {
        assertFixed("long f(long x) { " + before + " }", "long f(long x) { " + after + " }", (body, rewrite) -> {
            Expr.Binary remainder = body.all(Expr.Binary.class).stream()
                    .filter(operation -> operation.is(Operator.REMAINDER))
                    .findFirst()
                    .orElseThrow();
            Code dividend = Code.of(remainder.left()).with(Operator.SUBTRACT, Code.atom("0"));
            return rewrite.replace(remainder, Code.call("Math.floorMod", dividend, Code.of(remainder.right())));
        });
    }

    @Test
    void keepsADeclarationAsItIsWritten() {
        assertFixed(
                """
                int f(int x) {
                    @Deprecated int ones;
                    for (ones = 0; x != 0; x &= x - 1) ones++;
                    return ones;
                }""",
                """
                int f(int x) {
                    @Deprecated int ones = Integer.bitCount(x);
                    return ones;
                }""",
                (body, rewrite) -> rewrite.initialise(
                                body.all(Stmt.Declare.class).get(0), Code.call("Integer.bitCount", Code.atom("x")))
                        .remove(body.all(Stmt.Loop.class).get(0)));
    }

    @Test
    void removesALocalThatNothingUsesAnyMore() {
        MarkedEdits edits = new MarkedEdits("""
                int f(int x, int n, int[] a) {
                    int idle = 1;
                    int rest = 32 - n;
                    int first = a[0];
                    int t; // scratch
                    return «x << n | (t = x >>> rest) | first & 0→Integer.rotateLeft(x, n)»;
                }""");
        assertEquals(MarkedEdits.inClass("""
                int f(int x, int n, int[] a) {
                    int idle = 1;
                    int first = a[0];
                    // scratch
                    return Integer.rotateLeft(x, n);
                }"""), edits.after(List.of(edits.propose(Fix.Kind.EQUIVALENT))));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " :: ", textBlock = """
            int a = 1, b, k = 2; :: 'int k = 2; '
            int a = 1, k = 2, b; :: 'int k = 2; '
            int k = 2, a = 1, b; :: 'int k = 2; '
            int a = 1, b; int k = 2; :: 'int k = 2; '
            """)
    void removesItFromAmongOthers(String before, String after) {
        MarkedEdits edits = new MarkedEdits("int f() { " + before + " return k + «(b = a) * 0→0»; }");
        assertEquals(
                MarkedEdits.inClass("int f() { " + after + "return k + 0; }"),
                edits.after(List.of(edits.propose(Fix.Kind.EQUIVALENT))));
    }

    @Test
    void previewsEveryPlace() {
        Finding finding = new MarkedEdits("""
                int f(int x) {
                    x = «x % 2→x & 1»;
                    x = «x % 4→x & 3»;
                    x++;
                    x++;
                    return «x % 8→x & 7»;
                }""").propose(Fix.Kind.REPAIR);
        assertEquals("x = x & 1;\nx = x & 3;\n...\nreturn x & 7;", finding.fix().preview());
    }

    private static void assertFixed(String before, String after, BiFunction<Stmt, Rewrite, Rewrite> edit) {
        MarkedEdits text = new MarkedEdits(before);
        List<Finding> findings = text.findings((routine, check) ->
                check.warning(routine.body(), "wrong").repair(rewrite -> edit.apply(routine.body(), rewrite)));
        assertEquals(List.of(), findings.get(0).evidence());
        assertEquals(MarkedEdits.inClass(after), text.after(findings));
    }
}

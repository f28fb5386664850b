package dev.bitlint.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.analysis.eval.Run;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.lower.Lowered;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What a proof about a piece of code needs to know besides its result. */
class RunTest {
    private static Run run(String members, long from, long to) {
        Routine routine = Lowered.members(members).routine("f");
        return new Flow()
                .run(List.of(routine.body()), Map.of(routine.parameters().get(0), Value.range(32, from, to)), Map.of());
    }

    @Test
    void saysWhetherALoopEndsOnAllOfTheInputs() {
        String halving = "int f(int x) { while (x != 0) x >>= 1; return x; }";

        assertTrue(run(halving, 64, 127).loopsEnd());
        assertFalse(run(halving, -1, 127).loopsEnd());
    }

    @Test
    void mayThrowWhereOnlySomeIndexesAreOutside() {
        String lookup = "int f(int x) { int[] table = {1, 1, 1}; return table[x]; }";

        assertEquals(Set.of(), run(lookup, 0, 2).exceptions());
        assertEquals(Set.of("ArrayIndexOutOfBoundsException"), run(lookup, 0, 3).exceptions());
    }

    @Test
    void aRecursionThatRepeatsItselfOverflowsTheStack() {
        String recursion = "static int f(int x) { return x == 0 ? 0 : 1 + f(x >> 1); }";

        assertEquals(Set.of(), run(recursion, 8, 8).exceptions());
        assertEquals(Set.of("StackOverflowError"), run(recursion, -8, -8).exceptions());
    }

    @Test
    void knowsALocalBeforeALoopChangesIt() {
        Routine routine = Lowered.members("void f(int x) { if (x < 9) return; while (x > 1) x >>= 1; }")
                .routine("f");
        Stmt.Loop loop = routine.body().all(Stmt.Loop.class).get(0);

        assertEquals(
                9,
                new Flow()
                        .valueBefore(loop, loop.all(Expr.LocalAccess.class).get(0))
                        .min());
    }
}

package dev.bitlint.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.analysis.Flow;
import dev.bitlint.finding.Outcome;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.lower.Lowered;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each witness is for {@code n >> 1}, which is meant to be {@code n >>> 1}. */
class WitnessesTest {
    private static Optional<Witness> witness(String members) {
        Expr.Binary shift = Lowered.members(members).routine("f").body().all(Expr.Binary.class).stream()
                .filter(operation -> operation.is(Operator.SHIFT_RIGHT))
                .findFirst()
                .orElseThrow();
        return Witnesses.of(new Flow(), shift, sample -> (int) sample.of(shift.left()) >>> 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "byte f(int n) { return (byte) (n >> 1); }",
                "boolean f(int[] t) { for (int i = 0; i < t.length; i += 2) if (((t[i] >> 1 | t[i + 1]) & 1 << 30) != 0) return false; return true; }",
                "java.util.function.IntUnaryOperator f() { return n -> { int half = n >> 1; if (n < 0) half = 0; return half; }; }",
                "int f(int n) { int half = n >> 1; return half << 1; }",
                "int f(int n) { int half = n >> 1; if (half < 0) half -= Integer.MIN_VALUE; return half; }",
                "void f(int n, int[] out, int at) { int half = n >> 1; if (n < 0) half = 0; out[at] = half; }",
                "int f(int n) { int m = n; if (m < 0) m = ~m; if (m != n) return 0; return n >> 1; }",
                "int f(Object key) { if (key.hashCode() < 0) return 0; return key.hashCode() >> 1; }"
            })
    void anInputThatIsTurnedAwayOrMakesNoDifferenceIsNone(String members) {
        assertEquals(Optional.empty(), witness(members));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int f(int[] t) { int last = 0; for (int n : t) { System.out.println(last); last = n >> 1; } return 0; }",
                "int f(int[] t, int base) { int count = base; for (int n : t) { if (n >> 1 < 0) count++; } return count; }",
                "void f(int[] t) { for (int i = 0; i < t.length; i++) { int half = t[i] >> 1; t[i] = half + i; } }",
                "void f(int[] t) { for (int n : t) { int half = n >> 1; } }",
                "java.util.function.IntUnaryOperator f() { return n -> n >> 1; }"
            })
    void aRoundThatGoesWrongHasOne(String members) {
        assertTrue(witness(members).isPresent());
    }

    @Test
    void theInputIsOneOnWhichTheRoutineGoesWrong() {
        Witness witness = witness("int f(int n) { return n << 31 | n >> 1; }").orElseThrow();
        int n = (int) witness.inputs().get(0).value();
        assertEquals(0, n & 1);
        assertTrue(witness.isCertain());
        Witness.Result result =
                witness("int f(int n) { return (n >> 1) + 5; }").orElseThrow().result();
        assertEquals("f", result.routine());
        assertNotEquals(result.expected(), result.actual());
    }

    @Test
    void theRoutinesOwnOutcomeIsShownAcrossBranches() {
        Witness witness = witness("int f(int n) { int half = n >> 1; if (half < 0) throw new Error(); return 7; }")
                .orElseThrow();

        assertEquals(new Witness.Result("f", new Outcome.Throws("Error"), new Outcome.Bits(7, 32)), witness.result());
    }

    @Test
    void theConstantsAroundSuggestInputs() {
        assertTrue(witness("boolean f(int n) { return n >> 1 == -500; }").isPresent());
    }

    @Test
    void aGuardThatTheEvaluatorCanRunIsUnderstood() {
        String odd =
                "static boolean odd(int n) { boolean is = false; for (int i = 0; i < 1; i++) is = (n & 1) != 0; return is; }";

        assertTrue(witness(odd + "int f(int n) { return odd(n) ? n >> 1 : 0; }")
                .orElseThrow()
                .isCertain());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int f(int[] t) { if (!Missing.allSmall(t)) return 0; return t[0] >> 1; }",
                "int f(int n) { Missing.check(n); return n >> 1; }",
                "int f(int n, boolean c) { int least = c ? 0 : -9; if (n < least) return 0; return n >> 1; }"
            })
    void aGuardThatCannotBeReadLeavesItUncertain(String members) {
        assertFalse(witness(members).orElseThrow().isCertain());
    }
}

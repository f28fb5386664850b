package dev.bitlint.ir.lower;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Revision;
import dev.bitlint.ir.Routine;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RevisionTest {
    private static Optional<Revision> revise(Lowered sample, String old, String replacement) {
        int start = sample.unit().text().indexOf(old);
        return sample.unit().revise(sample.routines().get(0), start, start + old.length(), replacement);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "int f(long x) { return 77; } # x # cannot convert from long to int",
                "int f() { int x, y = 77; return y; } # x # may not have been initialized",
                "int f() { return 77; } # 1; f() # Unreachable code",
                "Runnable f(int x) { int y = 77; return () -> f(x); } # x++ # effectively final",
                "Sample(int x) { a = 77; } final int a; # a = x # may already have been assigned",
                "static final int A = 77; # 1L << 3 # cannot convert from long to int",
                "byte[] a = {1, 77}; # 200 # cannot convert from int to byte",
                "enum E { A(77), B(1); E(int x) {} } # 1L # is undefined",
                "static { byte b = 77; } # 200 # cannot convert from int to byte"
            })
    void onlyAFaultyEditBringsAnError(String member, String faulty, String expected) {
        Lowered sample = Lowered.members(member);
        List<String> errors = revise(sample, "77", faulty).orElseThrow().newErrors();
        Revision sound = revise(sample, "77", "(7 + 70)").orElseThrow();

        assertTrue(errors.stream().anyMatch(each -> each.contains(expected)), errors::toString);
        assertEquals(List.of(), sound.newErrors());
        assertTrue(sound.isFullyChecked());
        assertTrue(Sketch.of(sound.routine().body()).contains("(7 + 70)"));
        assertEquals(Optional.empty(), revise(sample, "77", "7 +"));
    }

    @Test
    void anOverloadThatIsNotChosenLeavesNoError() {
        Lowered sample = Lowered.members("""
                int f(int y) { return 77; }
                int g(java.util.function.LongSupplier s) { return 0; }
                int g(java.util.function.Supplier<String> s) { return 0; }
                """);

        assertEquals(
                List.of(), revise(sample, "77", "g(() -> y + 1L)").orElseThrow().newErrors());
    }

    @Test
    void flowIsCheckedPastAMissingLibrary() {
        Lowered sample = Lowered.members("""
                int f(Key key) {
                    int x = 0;
                    Key other = new Key(key.size + Key.ONE, key.parts[0]);
                    for (Key part : other.parts()) { if (part.isOn() && !key.isOn) { key.each(k -> k.run(part)); } }
                    return x + (int) Keys.hash(key).next();
                }""");

        assertEquals(
                List.of("The local variable x may not have been initialized"),
                revise(sample, " = 0", "").orElseThrow().newErrors());
    }

    @Test
    void theEditIsSeenByNothingElse() {
        Lowered sample = Lowered.members("static final int A = Math.abs(1) + 77, B = 5; int f() { return A + B; }");
        Routine revised = revise(sample, "77", "B").orElseThrow().routine();
        int five = sample.unit().text().indexOf('5');
        assertTrue(
                sample.unit().revise(sample.routine("B"), five, five + 1, "6").isPresent());

        assertSame(
                ((Expr.Call) sample.expression("Math.abs(1)")).method(),
                revised.body().all(Expr.Call.class).get(0).method());
        assertEquals(
                5L, revised.body().all(Expr.FieldAccess.class).get(1).field().constant());
        assertEquals(Optional.empty(), revise(sample, "A + B", "A"));
    }
}

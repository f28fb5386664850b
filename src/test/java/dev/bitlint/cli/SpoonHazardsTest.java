package dev.bitlint.cli;

import static dev.bitlint.cli.Project.bug;
import static dev.bitlint.cli.Project.type;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.ir.Type;
import dev.bitlint.ir.lower.Lowered;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that crashes a stock Spoon model, and what a scan must not load. {@code LoweringTest} and {@code SpoonModelTest} pin what Spoon gets wrong. */
class SpoonHazardsTest extends CommandTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "long f(int n) { try (Missing m = new Missing() { void g() {} }) { return 1 << n; } catch (Gone | Lost e) { return 0; } }",
                "void f(Missing m, int n) { m.each((a, b) -> { Gone g = b; long x = 1 << n; g.take(x); }); }",
                "void f(int n) { Missing m = a -> { long x = 1 << n; return x; }; }",
                "long f(Missing m, int n) { return switch (m) { case Gone g when g.ok() -> 0; default -> (long) (1 << n); }; }",
                "Object f(int n) { return new Missing<>(a -> a) { long g() { return 1 << n; } }; }",
                "class Inner extends Missing<Gone> implements Lost { Inner(int n) { super(Gone::new, n); x = 1 << n; } long x; }",
                "long f(int n) { try { return 1 << n; } /* a */ \\u0063atch (final @A Error e) { throw e; } }",
                "long f(int n) { try { return 1 << n; } catch (a.b.Gone | a.b.Lost e) { throw e; } }",
                "class Twice { } class Twice { long f(int n) { return 1 << n; } }",
                "long f(int n) { return 0; } long f(int n) { return 1 << n; }",
                "class Loop extends Loop { long f(int n) { return 1 << n; } }",
            })
    void unresolvedCodeIsStillAnalysed(String members) throws IOException {
        project.write("Bits.java", type(members));

        project.scan().exits(1).finds("Bits.java:2");
    }

    @Test
    void bitlintsOwnLibrariesAreNotOnTheClassPath() {
        Lowered sample = Lowered.members("int f() { return picocli.CommandLine.ExitCode.USAGE; }");

        assertEquals(
                Type.UNKNOWN,
                sample.expression("picocli.CommandLine.ExitCode.USAGE").type());
    }

    /** The JVM's verifier loads a few of its interfaces in any case. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void spoonIsLoadedOnlyForBitCode() throws Exception {
        project.write(
                "Plain.java", "class Plain { java.util.List<String> names; boolean f() { return names.size() > 0; } }");
        project.write("Bits.java", type(bug("n")));
        String scan = "\"$JAVA\" -Xlog:class+load:file=loaded $BITLINT scan ";

        project.shell(scan + "Plain.java").exits(0);
        assertFalse(project.read("loaded").contains(" spoon.support."));
        project.shell(scan + "Bits.java").exits(1);
        assertTrue(project.read("loaded").contains(" spoon.support."));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void spoonPrintsNothing() throws Exception {
        project.write("Bits.java", type(bug("n")));

        assertEquals(
                1,
                project.shell("\"$JAVA\" $BITLINT scan Bits.java")
                        .exits(1)
                        .err()
                        .strip()
                        .lines()
                        .count());
    }
}

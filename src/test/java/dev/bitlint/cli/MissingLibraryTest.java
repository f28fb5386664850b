package dev.bitlint.cli;

import static dev.bitlint.cli.Project.type;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What does not resolve is unknown, and is no ground for a finding. Such code cannot be a fixture, which has to compile. */
class MissingLibraryTest extends CommandTest {
    private static final String HALVING = "int n = 0; while (k != 0) { n += 3 * k; k >>= 1; } return n; }";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "boolean f(lib.Missing m) { return (m.flags() & 4L) != 0; }",
                "int f(int k) { lib.Checks.checkNonNegative(\"k\", k); " + HALVING,
                "long f(java.lang.foreign.MemorySegment s) { return s.get(ValueLayout.JAVA_LONG.withByteAlignment(1L << 32), 8); }",
            })
    void isQuiet(String member) throws IOException {
        project.write("Bits.java", type(member));

        project.scan().exits(0).finds();
    }

    @Test
    void aMissingMethodThatIsNoCheckExcusesNothing() throws IOException {
        project.write("Bits.java", type("int f(int k) { lib.Log.trace(k); " + HALVING));

        project.scan().exits(1).finds("Bits.java:2 signed-shift");
    }

    @Test
    void aNamesakeOfAJdkMethodNeedNotHaveItsArguments() throws IOException {
        project.write(
                "Bits.java",
                type(
                        "long pow() { return lib.Missing.size(); } int f() { return (int) (Math.log(pow()) / Math.log(2)); }"));

        project.scan().exits(1).finds("Bits.java:2 hand-rolled-log2");
    }
}

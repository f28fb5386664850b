package dev.bitlint.cli;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fixture is one file, so a width that arrives from another is tested here. */
class FullWidthCallersTest extends CommandTest {
    @ParameterizedTest
    @CsvSource({"31, No findings", "n, No findings", "32, 1 "})
    void aCallerInAnotherFileShowsThatTheFullWidthArrives(String width, String summary) throws IOException {
        project.write(
                "p/Bits.java",
                "package p; public class Bits { public static int low(int x, int n) { return x & (1 << n) - 1; } }");
        project.write(
                "p/User.java", "package p; class User { int f(int x, int n) { return Bits.low(x, " + width + "); } }");
        project.scan("p/Bits.java").says(summary);
    }
}

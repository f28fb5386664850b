package dev.bitlint.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the other files of a source root do to the findings of one that is scanned alone. */
class WholeProgramTest extends CommandTest {
    @ParameterizedTest
    @CsvSource({
        "'', 7, No findings",
        "'', 40, 1 error",
        "public, 40, 1 error",
        "public, 7, 1 note",
        "public, n, 1 warning"
    })
    void callersDecideHowLoudAFaultIs(String access, String argument, String summary) throws IOException {
        project.write(
                "p/Bits.java",
                "package p; public class Bits { " + access + " static long bit(int at) { return 1 << at; } }");
        project.write(
                "p/User.java",
                "package p; public class User { public long f(int n) { return Bits.bit(" + argument + "); } }");
        project.scan("p/Bits.java").says(summary);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            error   # return Bits.bit(40, true);
            warning # return Bits.bit(40, wanted);
            warning # return Bits.bit(n & 63, true);
            warning # return Bits.bit(7, true);
            warning # return (int) Bits.bit(31, true);
            warning # try { return Bits.bit(40, true); } catch (RuntimeException e) { return 0; }
            """)
    void onlyACallThatSurelyPassesTheBadValueMakesAnError(String severity, String body) throws IOException {
        project.write(
                "p/Bits.java",
                "package p; class Bits { static long bit(int at, boolean set) { if (!set) return 0; return 1 << at; } }");
        project.write(
                "p/User.java",
                "package p; public class User { public long any(int n) { return Bits.bit(n, true); }\n"
                        + "public long f(int n, boolean wanted) { " + body + " } }");

        JsonNode finding = project.scan("p/Bits.java").json().at("/findings/0");

        assertEquals(severity, finding.path("severity").asText());
        if (severity.equals("error")) {
            JsonNode call = finding.at("/reasons/0");
            assertEquals("p/User.java:2", call.path("path").asText() + ":" + call.path("line"));
            assertEquals("40", finding.at("/witness/inputs/at").asText());
        }
    }

    @Test
    void aBranchOnAFieldMayKeepTheCallAway() throws IOException {
        project.write(
                "p/Bits.java",
                "package p; public class Bits { public boolean wide; public long bit(int at) { return wide ? 1L << at : 1 << at; } }");
        project.write("p/User.java", "package p; class User { long f(Bits bits) { return bits.bit(40); } }");

        project.scan("p/Bits.java").says("1 warning");
    }

    @Test
    void aCallThatOnlySaysWhereToReadIsNotBlamed() throws IOException {
        project.write("p/Words.java", """
                package p;
                class Words {
                    static int read(byte[] b, int at) { return (b[at] & 0xFF) << 16 | (b[at + 1] & 0xFF) << 8 | b[at + 2]; }
                    static int first(byte[] b) { return read(b, 0); }
                }
                """);

        JsonNode finding = project.scan("p").json().at("/findings/0");

        assertEquals("sign-extension", finding.path("rule").asText());
        assertEquals(0, finding.path("reasons").size());
    }

    @Test
    void aCarefulCallerDoesNotExcuseAConstructorThatTakesAnySize() throws IOException {
        project.write("p/Wheel.java", """
                package p;
                public class Wheel {
                    private final int[] slots;
                    public Wheel(int size) {
                        if (size <= 0) throw new IllegalArgumentException();
                        slots = new int[size];
                    }
                    public int at(int tick) { return slots[tick & slots.length - 1]; }
                }
                """);
        project.write("p/User.java", "package p; class User { Wheel wheel = new Wheel(16); }");
        project.scan("p/Wheel.java").exits(1).finds("p/Wheel.java:8 mask-not-power-of-two");
    }

    @Test
    void evidenceInAnotherFileHasItsPath() throws IOException {
        project.write("q/Sizes.java", "package q;\npublic class Sizes { public static final int SLOTS = 100; }");
        project.write("p/Ring.java", "package p; class Ring { int f(int at) { return at & ~(q.Sizes.SLOTS - 1); } }");
        JsonNode reason = project.scan("p").json().at("/findings/0/reasons/0");
        assertEquals("q/Sizes.java:2", reason.path("path").asText() + ":" + reason.path("line"));
    }
}

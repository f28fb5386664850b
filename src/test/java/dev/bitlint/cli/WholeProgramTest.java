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
    @CsvSource({"'', 7, No findings", "'', 40, 1 ", "public, 7, 1 note", "public, n, 1 warning"})
    void callersDecideHowLoudAFaultIs(String access, String argument, String summary) throws IOException {
        project.write(
                "p/Bits.java",
                "package p; public class Bits { " + access + " static long bit(int at) { return 1 << at; } }");
        project.write(
                "p/User.java",
                "package p; public class User { public long f(int n) { return Bits.bit(" + argument + "); } }");
        project.scan("p/Bits.java").says(summary);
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

package dev.bitlint.report;

import static dev.bitlint.report.Samples.at;
import static dev.bitlint.report.Samples.explained;
import static dev.bitlint.report.Samples.report;
import static dev.bitlint.report.Samples.witness;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.finding.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextReportTest {
    @Test
    void showsTheLineTheReasonTheWitnessAndTheFix() throws IOException {
        assertEquals("""
                error[modulo-on-mask]: `indexMask` is a mask, so `%` wraps one slot early
                  --> src/Ring.java:11:28
                11 |         return consumer == (producer + 1) % indexMask;
                   |                            ^^^^^^^^^^^^^^^^^^^^^^^^^^
                   = `indexMask` is 2^n - 1 because of line 7: (1 << log2Slots) - 1
                   = with producer = 0, indexMask = 1: gives 0, should give 1
                   = repair: ((producer + 1) & indexMask)

                problem: src/Broken.java: line 3: syntax error
                """, Samples.write(Format.TEXT, report(List.of(Samples.BROKEN), Samples.ring())));
    }

    @Test
    void marksTheBitsThatDiffer() throws IOException {
        assertEquals("""
                4 | return high << 8 | low;
                  |                    ^^^
                  = with low = -128: gives -128, should give 128
                    gives        11111111 11111111 11111111 10000000
                    should give  00000000 00000000 00000000 10000000
                                 ^^^^^^^^ ^^^^^^^^ ^^^^^^^^
                """, body(Samples.smeared()));
    }

    @Test
    void wordsOutcomesThatAreNoValue() {
        assertEquals(
                "never ends, should complete",
                Reasons.witness(witness(new Outcome.NeverEnds(), new Outcome.Completes(), false)));
        assertEquals(
                "throws ArithmeticException, should give true",
                Reasons.witness(witness(new Outcome.Throws("ArithmeticException"), new Outcome.Truth(true), true)));
    }

    @Test
    void keepsCaretsUnderTabsAndWideCombiningAndAstralCharacters() throws IOException {
        assertEquals("""
                1 |     幅 = e\u0301 + 😀 + 位 % m;
                  |                   ^^^^^^
                """, body(at("A.java", 1, "\t幅 = e\u0301 + 😀 + «位 % m»;")));
    }

    @Test
    void clipsALongLineAroundTheFinding() throws IOException {
        String[] lines = body(at("A.java", 1, "😀".repeat(50_000) + " «a % m» " + "😀".repeat(50_000)))
                .split("\n", -1);
        assertEquals("1 | ..." + "😀".repeat(20) + " a % m " + "😀".repeat(19) + "...", lines[0]);
        assertEquals("  | " + " ".repeat(44) + "^^^^^", lines[1]);
    }

    @Test
    void clipsTheMiddleOfALongFinding() throws IOException {
        assertEquals(
                "1 | " + "a".repeat(40) + " ... " + "z".repeat(40) + "\n  | " + "^".repeat(85) + "\n",
                body(at("A.java", 1, "«" + "a".repeat(9000) + "z".repeat(9000) + "»")));
    }

    @Test
    void bracketsAFindingThatStartsWithinALine() throws IOException {
        assertEquals("""
                 9 |   x = a
                   |  _____^
                10 | |     % m;
                   | |_______^
                """, body(at("A.java", 9, "x = «a\n    % m»;")));
    }

    @Test
    void leavesOutTheMiddleOfAManyLineFinding() throws IOException {
        String steps =
                IntStream.rangeClosed(2, 19).mapToObj(n -> "  s" + n + ";\n").collect(joining());
        Fix fix = new Fix(Fix.Kind.EQUIVALENT, "if (n > 0) {\n\t\tgo();\n\t}", List.of());
        assertEquals("""
                 1 | / do {
                 2 | |   s2;
                 3 | |   s3;
                 4 | |   s4;
                 5 | |   s5;
                 6 | |   s6;
                   | :
                18 | |   s18;
                19 | |   s19;
                20 | | }
                   | |_^
                   = equivalent fix:
                   + if (n > 0) {
                   +     go();
                   + }
                """, body(explained(at("A.java", 1, "«do {\n" + steps + "}»"), "wrong", List.of(), null, fix)));
    }

    @Test
    void colourAddsNothingButColour() throws IOException {
        Report plain = report(List.of(Samples.BROKEN), Samples.ring(), Samples.smeared());
        String text = Samples.write(Format.TEXT, plain);
        String coloured = Samples.write(
                Format.TEXT, new Report(plain.result(), plain.rules(), Samples.ROOT, Samples.ROOT, true, null));
        assertFalse(text.contains("\033"));
        assertTrue(coloured.startsWith("\033[1;31merror"));
        assertEquals(text, coloured.replaceAll("\033\\[[0-9;]*m", ""));
    }

    /** The finding without its two heading lines and the blank line after it. */
    private static String body(Finding finding) throws IOException {
        return Samples.write(Format.TEXT, report(finding)).split("\n", 3)[2].stripTrailing() + "\n";
    }
}

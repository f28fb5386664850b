package dev.bitlint.fix;

import static dev.bitlint.finding.Fix.Kind.EQUIVALENT;
import static dev.bitlint.finding.Fix.Kind.REPAIR;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoundTest {
    private static final String TEXT = "one two three";

    private static Finding fix(Fix.Kind kind, String text, String old, String replacement) {
        return Replacer.finding("A.java", text, text.indexOf(old), text.indexOf(old) + old.length(), kind, replacement);
    }

    @Test
    void fixesThatOverlapOrTouchWait() {
        List<Finding> findings = List.of(
                fix(EQUIVALENT, TEXT, "three", "3"),
                fix(EQUIVALENT, TEXT, "two three", "5"),
                fix(EQUIVALENT, TEXT, "two ", "2"),
                fix(EQUIVALENT, TEXT, "one", "1"));
        assertEquals("1 two 3", Round.of(findings, false).applyTo(TEXT));
    }

    @Test
    void repairsAreTakenOnlyWhenAskedForAndThenFirst() {
        List<Finding> findings = List.of(fix(EQUIVALENT, TEXT, "one", "1"), fix(REPAIR, TEXT, "three", "4"));
        assertEquals("1 two three", Round.of(findings, false).applyTo(TEXT));
        assertEquals("one two 4", Round.of(findings, true).applyTo(TEXT));
        assertTrue(Round.of(findings.subList(1, 2), false).isEmpty());
    }

    @Test
    void newLinesEndAsTheirNeighboursDo() {
        String text = "a\nb\r\nc\rd";
        List<Finding> findings = List.of(
                fix(EQUIVALENT, text, "b", "1\n2"),
                fix(EQUIVALENT, text, "c", "3\n4"),
                fix(EQUIVALENT, text, "d", "5\r\n6"));
        assertEquals("a\n1\r\n2\r\n3\r4\r5\n6", Round.of(findings, false).applyTo(text));
    }
}

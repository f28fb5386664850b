package dev.bitlint.rules.log2;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Severity;
import dev.bitlint.fixtures.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fixture is one file, so the callers in another are tried here. */
class ArrivalTest {
    private static final String CODES = """
            public class Codes {
                public static int bitsFor(int count) {
                    return (int) Math.ceil(Math.log(count) / Math.log(2));
                }
            }
            """;

    @Test
    void aCallerThatPassesASizeLeavesANote(@TempDir Path root) throws IOException {
        assertEquals(
                List.of(Severity.NOTE),
                severities(root, "int width(java.util.List<?> symbols) { return Codes.bitsFor(symbols.size()); }"));
    }

    @Test
    void aCallerThatHandsOnAnyNumberLeavesAWarning(@TempDir Path root) throws IOException {
        assertEquals(
                List.of(Severity.WARNING),
                severities(root, "public int width(int count) { return Codes.bitsFor(count); }"));
    }

    private static List<Severity> severities(Path root, String caller) throws IOException {
        Files.writeString(root.resolve("Table.java"), "public class Table { " + caller + " }");
        Path file = Files.writeString(root.resolve("Codes.java"), CODES);
        RuleSet rules = new RuleSet(List.of(new HandRolledLog2()));
        return RuleSet.findings(rules.scan(List.of(file)).get(file)).stream()
                .map(Finding::severity)
                .toList();
    }
}

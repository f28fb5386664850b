package dev.bitlint.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.bitlint.finding.FileResult;
import dev.bitlint.finding.Finding;
import dev.bitlint.rules.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Findings depend on the code alone. {@code -Dbitlint.sources=FOLDER} checks other code than the fixtures. */
class InvarianceTest {
    private final List<Path> files = Engines.javaFiles(System.getProperty("bitlint.sources", "test-fixtures"));

    InvarianceTest() throws IOException {}

    private static List<String> findings(List<Path> files, int threads, boolean skipping) {
        List<String> findings = new ArrayList<>();
        for (FileResult result : Engines.results(files, Map.of(), Engines.options(threads, skipping), Rules.ALL)) {
            assertNull(result.problem());
            result.findings().stream()
                    .sorted(Finding.BY_POSITION)
                    .map(Finding::toString)
                    .forEach(findings::add);
        }
        return findings;
    }

    @Test
    void skippingThreadsAndOrderChangeNothing() {
        List<String> expected = findings(files, 1, false);
        List<Path> shuffled = new ArrayList<>(files);
        Collections.shuffle(shuffled, new Random(1));

        assertFalse(expected.isEmpty());
        assertEquals(expected, findings(files, 1, true));
        assertEquals(expected, findings(shuffled, 5, true));
    }

    @Test
    void aFileAloneGetsWhatItGetsAmongTheOthers() {
        assertEquals(
                findings(files, 2, true),
                files.stream()
                        .flatMap(file -> findings(List.of(file), 1, true).stream())
                        .toList());
    }
}

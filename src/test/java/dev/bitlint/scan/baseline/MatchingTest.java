package dev.bitlint.scan.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.finding.Severity;
import dev.bitlint.scan.config.Configurations;
import dev.bitlint.scan.discovery.JavaFile;
import dev.bitlint.scan.inspection.Inspection.Inspected;
import dev.bitlint.scan.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchingTest {
    private static final Map<BaselineEntry, Integer> FROM_A_BUILD =
            Map.of(new BaselineEntry("A.java", "A#f(Buf)", "int-shift-to-long", Severity.WARNING, "b.get()<<n"), 1);

    @ParameterizedTest
    @CsvSource({"b.get() << n, 1, true", "b.get() << n, 0, false", "b.get() << next, 1, false"})
    void anEntryStaysWhileItsCodeStandsInAFileWithUnknownTypes(
            String code, int unknownOperands, boolean stays, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("A.java"), "class A { long f(Buf b) { return " + code + "; } }");
        Configurations configurations = new Configurations(Settings.in(folder).build());
        Inspected inspected = new Inspected(
                new JavaFile(file, file, JavaFile.Origin.SOURCE),
                () -> "",
                List.of(),
                unknownOperands,
                UTF_8,
                configurations.of(file).levelsFor(file),
                configurations.rules(file));

        Matching matching = new Matching("A.java", inspected, FROM_A_BUILD, region -> true, UTF_8);

        assertEquals(stays ? FROM_A_BUILD : Map.of(), matching.updated());
        assertEquals(stays ? 0 : 1, matching.stale());
    }
}

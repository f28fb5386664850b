package dev.bitlint.report;

import static dev.bitlint.report.Samples.at;
import static dev.bitlint.report.Samples.report;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.ScanResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AlertTest {
    @Test
    void fingerprintSurvivesMovedLinesReformattingAndOtherFindings() {
        assertEquals(
                fingerprints(at("A.java", 3, "x = «a % m»;")).get(0),
                fingerprints(at("A.java", 1, "«b % m»"), at("A.java", 90, "\t\tfinal int x = «a\n\t\t\t%m»; // why"))
                        .get(1));
    }

    @Test
    void fingerprintTellsCopiesFilesAndCodeApart() {
        List<String> all = fingerprints(
                at("A.java", 1, "«a % m»"),
                at("A.java", 2, "«a % m»"),
                at("A.java", 3, "«b % m»"),
                at("B.java", 1, "«a % m»"));
        assertEquals(4, Set.copyOf(all).size());
    }

    @Test
    void pathAndFingerprintAreTheSameFromAnyFolderOfTheCheckout() {
        Alert fromRoot = alert(Samples.ROOT, "core/A.java");
        Alert fromSibling = alert(Samples.ROOT.resolve("web"), "../core/A.java");
        assertEquals("core/A.java", fromSibling.path());
        assertEquals(fromRoot.fingerprint(), fromSibling.fingerprint());
    }

    private static Alert alert(Path workingDirectory, String path) {
        ScanResult result = Samples.result(List.of(), at(path, 1, "«a % m»"));
        return Alert.of(new Report(result, List.of(), workingDirectory, Samples.ROOT, false, null))
                .get(0);
    }

    private static List<String> fingerprints(Finding... findings) {
        return Alert.of(report(findings)).stream().map(Alert::fingerprint).toList();
    }
}

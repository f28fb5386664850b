package dev.bitlint.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.finding.Severity;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the front ends print beside a report. */
class TerminalTextTest {
    @Test
    void summaryOfACleanScan() {
        assertEquals("No findings in 2 files", Summary.of(Samples.result(List.of())));
    }

    @Test
    void summaryCountsWhatTheReportDoesNotShow() {
        List<Finding> findings =
                List.of(Samples.ring(), Samples.ring(), Samples.ring().withSeverity(Severity.NOTE));
        assertEquals(
                "2 errors, 1 note in 40 files (4 suppressed, 5 in the baseline, 6 stale baseline entries,"
                        + " 1 file excluded, 2 generated files skipped, 3 files of build output skipped);"
                        + " 1 file could not be processed",
                Summary.of(new ScanResult(
                        findings, List.of(Samples.BROKEN), 40, new ScanResult.LeftOut(1, 0, 2, 3, 0, 4, 5, 6))));
    }

    @Test
    void logLineStartsWithAPositionThatIdesLink() {
        assertEquals(
                Samples.ROOT.resolve("src/Bytes.java") + ":[4,20] error[modulo-on-mask]: `low` is sign-extended;"
                        + " with low = -128: gives -128, should give 128",
                LogLine.of(Samples.smeared(), Samples.ROOT));
    }

    @Test
    void rulePageReadsWithoutMarkdown() {
        assertEquals("""
                modulo-on-mask
                ==============

                Finds `%` by a mask.

                Example
                -------

                    if (a < b) {
                        slot = at % mask;
                    }

                - Use `&`.
                - Or not.
                """, RulePage.text(Samples.RULE, false));
        assertTrue(RulePage.text(Samples.RULE, true).startsWith("\033[1mmodulo-on-mask\033[0m\n\nFinds \033[32m%"));
    }

    @Test
    void versionComesFromTheBuild() {
        assertTrue(Report.toolVersion().matches("\\d+\\.\\d+\\.\\d+.*"), Report.toolVersion());
    }

    @Test
    void theSummaryCountsUnknownOperandsAndNamesTheSettings() {
        ScanResult result =
                new ScanResult(List.of(), List.of(), 2, ScanResult.LeftOut.NOTHING, 3, List.of("a/bitlint.toml"));
        assertEquals(
                "No findings in 2 files; 3 bit operations have an operand of unknown type: compile first; using a/bitlint.toml",
                Summary.of(result, "compile first"));
    }
}

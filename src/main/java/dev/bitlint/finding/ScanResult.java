package dev.bitlint.finding;

import java.util.List;

/** Everything one scan found, sorted by path and position. */
public record ScanResult(List<Finding> findings, List<Problem> problems, int filesScanned, LeftOut leftOut) {
    /** What the summary counts although the report does not show it. */
    public record LeftOut(
            int excludedFiles,
            int generatedFiles,
            int buildOutputFiles,
            int suppressed,
            int inBaseline,
            int staleBaselineEntries) {}
}

package dev.bitlint.finding;

import java.io.Serializable;
import java.util.List;

/**
 * Everything one scan found, sorted by path and position.
 *
 * @param unknownOperands how many bit operations had an operand of unknown type
 * @param settingsFiles the configuration files and baselines that applied, spelt as the findings' paths are
 */
public record ScanResult(
        List<Finding> findings,
        List<Problem> problems,
        int filesScanned,
        LeftOut leftOut,
        int unknownOperands,
        List<String> settingsFiles)
        implements Serializable {

    public ScanResult(List<Finding> findings, List<Problem> problems, int filesScanned, LeftOut leftOut) {
        this(findings, problems, filesScanned, leftOut, 0, List.of());
    }

    public ScanResult withProblems(List<Problem> changed) {
        return new ScanResult(findings, changed, filesScanned, leftOut, unknownOperands, settingsFiles);
    }

    /** What the summary counts although the report does not show it. */
    public record LeftOut(
            int excludedFiles,
            int ignoredFiles,
            int generatedFiles,
            int buildOutputFiles,
            int templateFiles,
            int suppressed,
            int inBaseline,
            int staleBaselineEntries)
            implements Serializable {
        public static final LeftOut NOTHING = new LeftOut(0, 0, 0, 0, 0, 0, 0, 0);
    }
}

package dev.bitlint.bench;

import java.nio.file.Path;
import net.sourceforge.pmd.PMDConfiguration;
import net.sourceforge.pmd.PmdAnalysis;
import net.sourceforge.pmd.reporting.Report;

/** Runs PMD on one path with one trivial rule, on all cores and with no cache. */
final class PmdDriver {
    private PmdDriver() {}

    public static void main(String[] arguments) {
        PMDConfiguration configuration = new PMDConfiguration();
        configuration.addRuleSet("category/java/errorprone.xml/AvoidUsingOctalValues");
        configuration.addInputPath(Path.of(arguments[0]));
        configuration.setThreads(Runtime.getRuntime().availableProcessors());
        configuration.setIgnoreIncrementalAnalysis(true);
        try (PmdAnalysis analysis = PmdAnalysis.create(configuration)) {
            Report report = analysis.performAnalysisAndCollectReport();
            System.err.println(report.getViolations().size() + " found, "
                    + report.getProcessingErrors().size() + " files failed");
        }
    }
}

package dev.bitlint.bench;

import java.nio.file.Path;
import net.sourceforge.pmd.PMDConfiguration;
import net.sourceforge.pmd.PmdAnalysis;
import net.sourceforge.pmd.reporting.Report;

/** Runs PMD on one path with one trivial rule, on all cores. A second argument names its cache file. */
final class PmdDriver {
    private PmdDriver() {}

    public static void main(String[] arguments) {
        PMDConfiguration configuration = new PMDConfiguration();
        configuration.addRuleSet("category/java/errorprone.xml/AvoidUsingOctalValues");
        configuration.addInputPath(Path.of(arguments[0]));
        configuration.setThreads(Runtime.getRuntime().availableProcessors());
        if (arguments.length > 1) {
            configuration.setAnalysisCacheLocation(arguments[1]);
        } else {
            configuration.setIgnoreIncrementalAnalysis(true);
        }
        try (PmdAnalysis analysis = PmdAnalysis.create(configuration)) {
            Report report = analysis.performAnalysisAndCollectReport();
            System.err.println(report.getViolations().size() + " found, "
                    + report.getProcessingErrors().size() + " files failed");
        }
    }
}

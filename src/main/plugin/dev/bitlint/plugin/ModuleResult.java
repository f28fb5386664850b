package dev.bitlint.plugin;

import dev.bitlint.finding.Problem;
import dev.bitlint.finding.RuleDescription;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.report.LogLine;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;

/**
 * What a request came to.
 *
 * @param rules those that a report of it may name
 * @param violations how many of its findings fail the build
 */
public record ModuleResult(ScanResult scan, List<RuleDescription> rules, int violations) implements Serializable {
    /** One that names no rule and fails nothing. */
    public static ModuleResult of(ScanResult scan) {
        return new ModuleResult(scan, List.of(), 0);
    }

    /** A file that was not analysed never passes as clean, whatever is said about violations. */
    public void requireNoProblem(Path top, BuildLog log) throws BuildFailure {
        List<Problem> problems = scan.problems();
        if (!problems.isEmpty()) {
            problems.forEach(problem -> log.error(LogLine.of(problem, top)));
            throw new BuildFailure("bitlint could not process " + LogLine.of(problems.get(0), top)
                    + (problems.size() > 1 ? " (and " + (problems.size() - 1) + " more, listed above)" : ""));
        }
    }
}

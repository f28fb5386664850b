package dev.bitlint.report;

import dev.bitlint.finding.RuleDescription;
import dev.bitlint.finding.ScanResult;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything a {@link Format} writes from.
 *
 * @param workingDirectory absolute; the result's paths are relative to it
 * @param repositoryRoot absolute; the formats that code hosts read give their paths from here
 * @param colour whether text may hold terminal colours
 * @param category tells this SARIF report from others of the same commit
 */
public record Report(
        ScanResult result,
        List<RuleDescription> rules,
        Path workingDirectory,
        Path repositoryRoot,
        boolean colour,
        @Nullable String category) {

    /** For a build that writes one report a module: GitHub takes only one run in each category. */
    public Report withCategory(String name) {
        return new Report(result, rules, workingDirectory, repositoryRoot, colour, name);
    }

    public static String toolVersion() {
        return Resources.read("version.txt").strip();
    }
}

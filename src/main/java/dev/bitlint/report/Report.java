package dev.bitlint.report;

import dev.bitlint.finding.RuleDescription;
import dev.bitlint.finding.ScanResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Everything a {@link Format} writes from.
 *
 * @param workingDirectory absolute; the result's paths are relative to it
 * @param repositoryRoot absolute; the formats that code hosts read give their paths from here
 * @param colour whether text may hold terminal colours
 */
public record Report(
        ScanResult result, List<RuleDescription> rules, Path workingDirectory, Path repositoryRoot, boolean colour) {

    /** A report whose repository is the Git checkout around the working directory, or else that directory. */
    public static Report of(ScanResult result, List<RuleDescription> rules, Path workingDirectory, boolean colour) {
        Path directory = workingDirectory.toAbsolutePath().normalize();
        for (Path root = directory; root != null; root = root.getParent()) {
            if (Files.exists(root.resolve(".git"))) {
                return new Report(result, rules, directory, root, colour);
            }
        }
        return new Report(result, rules, directory, directory, colour);
    }

    public static String toolVersion() {
        return Resources.read("version.txt").strip();
    }
}

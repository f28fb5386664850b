package dev.bitlint.fix;

import dev.bitlint.finding.Fix;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.scan.Scan;
import java.util.List;

/**
 * What fixing came to, or would come to.
 *
 * @param files the paths of the changed files, sorted and spelt as in reports
 * @param remaining a scan of the result, whose problems also name each file that could not be fixed
 */
public record FixResult(int fixes, List<String> files, ScanResult remaining) {
    /** The results of runs that share a working directory and no file, as one. */
    public static FixResult merge(List<FixResult> parts) {
        return new FixResult(
                parts.stream().mapToInt(FixResult::fixes).sum(),
                parts.stream().flatMap(part -> part.files().stream()).sorted().toList(),
                Scan.merge(parts.stream().map(FixResult::remaining).toList()));
    }

    /** One line. {@code repairSwitch} is how the user asks for the repairs that are left. */
    public String summary(boolean diff, String repairSwitch) {
        long repairs = remaining.findings().stream()
                .filter(finding -> finding.fix() != null && finding.fix().kind() == Fix.Kind.REPAIR)
                .filter(finding -> remaining.problems().stream()
                        .noneMatch(problem -> problem.path().equals(finding.path())))
                .count();
        String done = fixes == 0
                ? "Nothing fixed"
                : (diff ? "Would apply " : "Applied ")
                        + fixes
                        + (fixes == 1 ? " fix in " : " fixes in ")
                        + files.size()
                        + (files.size() == 1 ? " file" : " files");
        return repairs == 0
                ? done
                : done + "; " + repairSwitch + " applies " + repairs + " that would change behaviour";
    }
}

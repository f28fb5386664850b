package dev.bitlint.report;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Problem;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.finding.Severity;
import java.util.ArrayList;
import java.util.List;

/** A scan in one line, including what its report does not show. */
public final class Summary {
    private Summary() {}

    /** For example {@code 2 errors, 1 note in 40 files (3 in the baseline); using bitlint-baseline.json}. */
    public static String of(ScanResult result) {
        return of(result, "");
    }

    /** With advice on how this front end's user makes unknown types known. */
    public static String of(ScanResult result, String advice) {
        String line = (result.findings().isEmpty() ? "No findings" : bySeverity(result.findings())) + " in "
                + counted(result.filesScanned(), "file");
        List<String> leftOut = leftOut(result.leftOut());
        if (!leftOut.isEmpty()) {
            line += " (" + String.join(", ", leftOut) + ")";
        }
        int failed =
                (int) result.problems().stream().map(Problem::path).distinct().count();
        if (failed > 0) {
            line += "; " + counted(failed, "file") + " could not be processed";
        }
        int unknown = result.unknownOperands();
        if (unknown > 0) {
            line += "; " + counted(unknown, "bit operation") + (unknown == 1 ? " has" : " have")
                    + " an operand of unknown type" + (advice.isEmpty() ? "" : ": " + advice);
        }
        return result.settingsFiles().isEmpty()
                ? line
                : line + "; using " + Printable.of(String.join(", ", result.settingsFiles()));
    }

    public static String afterFixes(ScanResult remaining) {
        return afterFixes(remaining, "");
    }

    /** For the scan of fixed code, which with a patch is not what is on disk. */
    public static String afterFixes(ScanResult remaining, String advice) {
        return "Remaining: " + of(remaining, advice);
    }

    static String bySeverity(List<Finding> findings) {
        List<String> found = new ArrayList<>();
        for (Severity severity : Severity.values()) {
            int count = count(findings, severity);
            add(found, count, counted(count, severity.label()));
        }
        return String.join(", ", found);
    }

    static int count(List<Finding> findings, Severity severity) {
        return (int) findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }

    private static List<String> leftOut(ScanResult.LeftOut counts) {
        List<String> parts = new ArrayList<>();
        add(parts, counts.suppressed(), counts.suppressed() + " suppressed");
        add(parts, counts.inBaseline(), counts.inBaseline() + " in the baseline");
        int stale = counts.staleBaselineEntries();
        add(parts, stale, stale + " stale baseline " + (stale == 1 ? "entry" : "entries"));
        add(parts, counts.excludedFiles(), counted(counts.excludedFiles(), "file") + " excluded");
        add(parts, counts.ignoredFiles(), counted(counts.ignoredFiles(), "file") + " ignored by git");
        add(parts, counts.generatedFiles(), counted(counts.generatedFiles(), "generated file") + " skipped");
        add(parts, counts.buildOutputFiles(), counted(counts.buildOutputFiles(), "file") + " of build output skipped");
        add(parts, counts.templateFiles(), counted(counts.templateFiles(), "template") + " skipped");
        return parts;
    }

    private static void add(List<String> parts, int count, String part) {
        if (count > 0) {
            parts.add(part);
        }
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}

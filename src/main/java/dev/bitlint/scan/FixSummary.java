package dev.bitlint.scan;

import dev.bitlint.finding.Fix;
import dev.bitlint.finding.ScanResult;

/** What a run of {@code fix} came to, in one line. */
public final class FixSummary {
    private FixSummary() {}

    /** {@code repairSwitch} is how the user asks for the repairs that are left. */
    public static String of(int fixes, int files, boolean diff, ScanResult left, String repairSwitch) {
        long repairs = left.findings().stream()
                .filter(finding -> finding.fix() != null && finding.fix().kind() == Fix.Kind.REPAIR)
                .filter(finding -> left.problems().stream()
                        .noneMatch(problem -> problem.path().equals(finding.path())))
                .count();
        String done = fixes == 0
                ? "Nothing fixed"
                : (diff ? "Would apply " : "Applied ")
                        + fixes
                        + (fixes == 1 ? " fix in " : " fixes in ")
                        + files
                        + (files == 1 ? " file" : " files");
        return repairs == 0
                ? done
                : done + "; " + repairSwitch + " applies " + repairs + " that would change behaviour";
    }
}

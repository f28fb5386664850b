package dev.bitlint.cli;

import dev.bitlint.finding.ScanResult;

/** The exit codes. */
final class Exit {
    static final int CLEAN = 0;
    static final int FINDINGS = 1;
    static final int STOPPED = 2;
    static final int INCOMPLETE = 3;

    private Exit() {}

    static int of(ScanResult result, boolean failing) {
        if (!result.problems().isEmpty()) {
            return INCOMPLETE;
        }
        return failing ? FINDINGS : CLEAN;
    }
}

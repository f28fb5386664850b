package dev.bitlint.scan.config;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.finding.Severity;
import dev.bitlint.scan.Settings;
import dev.bitlint.scan.Spelling;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The quietest severity that fails a build. */
public enum FailOn {
    ERROR,
    WARNING,
    NOTE,
    NEVER;

    /** {@code requested} if there is one, else what bitlint.toml says, else {@link #WARNING}. */
    public static FailOn of(@Nullable String requested, Settings settings) {
        return requested != null ? named(requested) : Configuration.of(settings).failOn();
    }

    static FailOn named(String name) {
        return Spelling.constant("fail-on level", name, values());
    }

    /** The findings that fail the build. */
    public List<Finding> failures(ScanResult result) {
        List<Finding> failures = new ArrayList<>();
        for (Finding finding : result.findings()) {
            if (fails(finding.severity())) {
                failures.add(finding);
            }
        }
        return failures;
    }

    public boolean fails(Severity severity) {
        return this != NEVER && severity.isAtLeast(Severity.valueOf(name()));
    }
}

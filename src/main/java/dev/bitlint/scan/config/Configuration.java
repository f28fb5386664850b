package dev.bitlint.scan.config;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Severity;
import dev.bitlint.scan.discovery.Glob;
import java.util.List;
import java.util.Map;

/**
 * What bitlint.toml says.
 *
 * @param switches the rules that it turns on or off
 */
public record Configuration(
        FailOn.Level failOn, List<Glob> excludes, Map<String, Boolean> switches, Map<String, Severity> severities) {
    static final Configuration NONE = new Configuration(FailOn.Level.WARNING, List.of(), Map.of(), Map.of());

    public Finding withSeverity(Finding finding) {
        Severity severity = severities.get(finding.rule());
        return severity == null ? finding : finding.withSeverity(severity);
    }
}

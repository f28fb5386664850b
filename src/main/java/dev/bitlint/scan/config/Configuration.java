package dev.bitlint.scan.config;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Severity;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.scan.settings.Glob;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What bitlint.toml says, with all that it extends.
 *
 * @param overrides in the order in which they apply
 */
public record Configuration(
        FailOn.Level failOn,
        List<Glob> excludes,
        @Nullable Charset encoding,
        Contracts contracts,
        Levels levels,
        List<ForPaths> overrides) {
    static final Configuration NONE =
            new Configuration(FailOn.Level.WARNING, List.of(), null, Contracts.shipped(), Levels.NONE, List.of());

    /** Which rules are turned on or off, and the severities that some are given. */
    public record Levels(Map<String, Boolean> switches, Map<String, Severity> severities) {
        static final Levels NONE = new Levels(Map.of(), Map.of());

        /** A rule that the later ones name loses what these say of it. */
        Levels then(Levels later) {
            Map<String, Boolean> allSwitches = new HashMap<>(switches);
            allSwitches.putAll(later.switches);
            Map<String, Severity> allSeverities = new HashMap<>(severities);
            allSeverities.keySet().removeAll(later.switches.keySet());
            allSeverities.putAll(later.severities);
            return new Levels(allSwitches, allSeverities);
        }

        public Finding withSeverity(Finding finding) {
            Severity severity = severities.get(finding.rule());
            return severity == null ? finding : finding.withSeverity(severity);
        }
    }

    record ForPaths(List<Glob> paths, Levels levels) {}

    public Levels levelsFor(Path file) {
        Levels applied = levels;
        for (ForPaths override : overrides) {
            if (Glob.anyMatches(override.paths(), file)) {
                applied = applied.then(override.levels());
            }
        }
        return applied;
    }
}

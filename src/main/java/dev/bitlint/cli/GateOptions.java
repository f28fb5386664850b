package dev.bitlint.cli;

import dev.bitlint.scan.config.FailOn;
import dev.bitlint.scan.settings.Settings;
import dev.bitlint.scan.settings.Spelling;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code scan} and {@code fix} that say which findings count. */
final class GateOptions {
    @Option(
            names = "--fail-on",
            paramLabel = "LEVEL",
            description = "Exit with 1 from this severity up: ${COMPLETION-CANDIDATES}. Default: warning.",
            completionCandidates = Levels.class)
    @Nullable
    String failOn;

    @Option(
            names = "--since",
            paramLabel = "GIT_REF",
            description = "Only findings that changes since the merge base with this ref touch or cause.")
    @Nullable
    String since;

    @Option(names = "--no-baseline", description = "Include the findings that the baseline accepts.")
    boolean noBaseline;

    Settings settings(Settings.Builder shared) {
        return shared.since(since).useBaseline(!noBaseline).build();
    }

    FailOn failOn(Settings settings) {
        return FailOn.of(failOn, settings);
    }

    static final class Levels implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Spelling.labels(FailOn.Level.values()).iterator();
        }
    }
}

package dev.bitlint.scan;

import dev.bitlint.finding.ScanResult;
import dev.bitlint.scan.baseline.Baselines;
import dev.bitlint.scan.cache.Results;
import dev.bitlint.scan.inspection.Inspection;
import dev.bitlint.scan.settings.Settings;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A scan whose findings are to be accepted. */
public final class BaselineUpdate {
    /** How many findings each baseline now accepts, those of files that were not scanned included. */
    public record Written(Map<String, Integer> accepted) {
        public String message() {
            return accepted.entrySet().stream()
                    .map(file -> file.getKey() + ", which accepts " + file.getValue()
                            + (file.getValue() == 1 ? " finding" : " findings"))
                    .collect(Collectors.joining("; ", "Wrote ", ""));
        }
    }

    private final Baselines baselines;
    private final Inspection inspection;

    public BaselineUpdate(Settings settings) {
        baselines = Baselines.toUpdate(settings);
        try (Results results = new Results(false)) {
            inspection = new Inspection(settings, Map.of(), results);
        }
    }

    public ScanResult result() {
        return inspection.result(
                inspection.files().stream()
                        .flatMap(file -> file.findings().stream().map(file.levels()::withSeverity))
                        .toList(),
                List.of(),
                0,
                0);
    }

    /** Keeps what other threads and processes have written since the scan began. */
    public Written write() {
        return new Written(baselines.update(inspection));
    }
}

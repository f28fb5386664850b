package dev.bitlint.scan;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Region;
import dev.bitlint.finding.ScanResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Settings to findings. Whatever stops the whole run is a {@link ScanException}. */
public final class Scan {
    private Scan() {}

    public static ScanResult run(Settings settings) {
        return run(settings, Map.of());
    }

    /**
     * Scans the overlay's text in place of what those files hold on disk.
     *
     * @param overlay keyed by absolute, normalised paths: {@code workingDirectory.resolve(finding.path()).normalize()}
     */
    public static ScanResult run(Settings settings, Map<Path, String> overlay) {
        Baseline baseline = Baseline.toApply(settings);
        Inspection inspection = new Inspection(settings, overlay);
        List<Finding> shown = new ArrayList<>();
        for (Inspection.Inspected file : inspection.files()) {
            if (!file.findings().isEmpty()) {
                Changes changes = inspection.changes();
                Predicate<Region> changed =
                        changes == null ? region -> true : changes.in(file.file(), file.text(), settings.encoding());
                List<Finding> findings = baseline == null ? file.findings() : baseline.newIn(file, changed);
                findings.stream()
                        .filter(finding -> changed.test(finding.region()))
                        .forEach(shown::add);
            }
        }
        return baseline == null
                ? inspection.result(shown, 0, 0)
                : inspection.result(shown, baseline.matches(), baseline.stale(inspection));
    }
}

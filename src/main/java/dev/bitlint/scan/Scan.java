package dev.bitlint.scan;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Problem;
import dev.bitlint.finding.Region;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.scan.baseline.Baseline;
import dev.bitlint.scan.discovery.Walk;
import dev.bitlint.scan.git.Changes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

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
                Predicate<Region> changed = changes == null
                        ? region -> true
                        : changes.in(file.file().real(), file.text(), settings.encoding());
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

    /** Whether there is anything to scan in a folder, which need not exist. */
    public static boolean findsJavaIn(Path folder) {
        return !Files.notExists(folder) && !new Walk(folder, List.of(folder)).isEmpty();
    }

    /** The results of scans that share a working directory and no file, as one. */
    public static ScanResult merge(Collection<ScanResult> parts) {
        List<ScanResult.LeftOut> counts =
                parts.stream().map(ScanResult::leftOut).toList();
        return new ScanResult(
                parts.stream()
                        .flatMap(part -> part.findings().stream())
                        .sorted(Finding.BY_POSITION)
                        .toList(),
                parts.stream()
                        .flatMap(part -> part.problems().stream())
                        .sorted(Comparator.comparing(Problem::path))
                        .toList(),
                sum(parts, ScanResult::filesScanned),
                new ScanResult.LeftOut(
                        sum(counts, ScanResult.LeftOut::excludedFiles),
                        sum(counts, ScanResult.LeftOut::generatedFiles),
                        sum(counts, ScanResult.LeftOut::buildOutputFiles),
                        sum(counts, ScanResult.LeftOut::suppressed),
                        sum(counts, ScanResult.LeftOut::inBaseline),
                        sum(counts, ScanResult.LeftOut::staleBaselineEntries)));
    }

    private static <T> int sum(Collection<T> items, ToIntFunction<T> count) {
        return items.stream().mapToInt(count).sum();
    }
}

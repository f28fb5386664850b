package dev.bitlint.scan;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Problem;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.scan.baseline.Baseline;
import dev.bitlint.scan.baseline.Baselines;
import dev.bitlint.scan.cache.Results;
import dev.bitlint.scan.config.Configurations;
import dev.bitlint.scan.discovery.JavaFile;
import dev.bitlint.scan.discovery.Walk;
import dev.bitlint.scan.git.Index;
import dev.bitlint.scan.inspection.Inspection;
import dev.bitlint.scan.inspection.Inspection.Inspected;
import dev.bitlint.scan.settings.PathText;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
        // With a ref to compare with, the engine runs twice.
        try (Results results = new Results(settings.since() != null)) {
            return run(settings, overlay, results);
        }
    }

    static ScanResult run(Settings settings, Map<Path, String> overlay, Results results) {
        Baselines baselines = Baselines.toApply(settings);
        Inspection inspection = new Inspection(settings, overlay, results);
        Map<Path, Baseline> applied = baselines.applyTo(inspection);
        List<Baseline.Verdict> verdicts = applied.values().stream()
                .map(each -> each.judge(inspection::newIn))
                .toList();
        Map<JavaFile, List<Finding>> beyondBaseline = new HashMap<>();
        verdicts.forEach(verdict -> beyondBaseline.putAll(verdict.beyond()));
        List<Finding> shown = new ArrayList<>();
        for (Inspected inspected : inspection.files()) {
            for (Finding finding : beyondBaseline.getOrDefault(inspected.file(), inspected.findings())) {
                if (inspection.newIn(inspected).test(finding.region())) {
                    shown.add(inspected.levels().withSeverity(finding));
                }
            }
        }
        return inspection.result(
                shown,
                applied.keySet(),
                sum(verdicts, Baseline.Verdict::accepted),
                sum(verdicts, Baseline.Verdict::stale));
    }

    /** Scans some bytes in place of the one file that the settings name, which need not exist. */
    public static ScanResult of(byte[] content, Settings settings) {
        Path file = settings.absolute(settings.paths()).get(0);
        try {
            return run(settings, decoded(Map.of(PathText.real(file), content), settings));
        } catch (IOException e) {
            throw new ScanException("cannot scan " + file, e);
        }
    }

    /** Scans the files that have staged changes, and reads them and all other tracked files as they are in git's index. */
    public static ScanResult staged(Settings settings) {
        Index index = Index.around(settings.absolute(settings.paths()));
        return run(settings.focusedOn(List.copyOf(index.staged())), decoded(index.unlikeWorkTree(), settings));
    }

    private static Map<Path, String> decoded(Map<Path, byte[]> contents, Settings settings) {
        Configurations configurations = new Configurations(settings);
        Map<Path, String> texts = new HashMap<>();
        contents.forEach((file, bytes) -> texts.put(file, new String(bytes, configurations.encoding(file))));
        return texts;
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
                        sum(counts, ScanResult.LeftOut::ignoredFiles),
                        sum(counts, ScanResult.LeftOut::generatedFiles),
                        sum(counts, ScanResult.LeftOut::buildOutputFiles),
                        sum(counts, ScanResult.LeftOut::templateFiles),
                        sum(counts, ScanResult.LeftOut::suppressed),
                        sum(counts, ScanResult.LeftOut::inBaseline),
                        sum(counts, ScanResult.LeftOut::staleBaselineEntries)),
                sum(parts, ScanResult::unknownOperands),
                parts.stream()
                        .flatMap(part -> part.settingsFiles().stream())
                        .distinct()
                        .toList());
    }

    private static <T> int sum(Collection<T> items, ToIntFunction<T> count) {
        return items.stream().mapToInt(count).sum();
    }
}

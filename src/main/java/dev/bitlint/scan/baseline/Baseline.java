package dev.bitlint.scan.baseline;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Region;
import dev.bitlint.scan.Inspection;
import dev.bitlint.scan.PathText;
import dev.bitlint.scan.Settings;
import dev.bitlint.scan.config.ProjectFiles;
import dev.bitlint.scan.discovery.JavaFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The findings that a team has accepted for now. */
public final class Baseline {
    private final BaselineFile file;
    private final Path folder;
    private final SortedMap<BaselineEntry, Integer> accepted;
    private final Map<BaselineEntry, Integer> matched = new HashMap<>();

    private Baseline(Path path, Settings settings, boolean mayBeNew) {
        file = new BaselineFile(path, PathText.relative(settings.workingDirectory(), path));
        folder = Objects.requireNonNull(path.getParent());
        accepted = mayBeNew && Files.notExists(path) ? new TreeMap<>() : file.read();
    }

    /** The baseline that a scan applies, if there is one. */
    public static @Nullable Baseline toApply(Settings settings) {
        Path path = settings.useBaseline() ? ProjectFiles.existingBaseline(settings) : null;
        return path == null ? null : new Baseline(path, settings, false);
    }

    public static Baseline toUpdate(Settings settings) {
        return new Baseline(ProjectFiles.baselineToWrite(settings), settings, true);
    }

    /** The file, as messages spell it. */
    public String name() {
        return file.name();
    }

    /**
     * The findings of a file that go beyond the baseline.
     *
     * @param likelyNew which copy to blame, where there are more of a finding than were accepted
     */
    public List<Finding> newIn(Inspection.Inspected inspected, Predicate<Region> likelyNew) {
        List<Finding> beyond = new ArrayList<>();
        grouped(inspected).forEach((entry, copies) -> {
            int old = Math.min(copies.size(), accepted.getOrDefault(entry, 0));
            matched.put(entry, old);
            copies.sort(Comparator.comparing((Finding copy) -> likelyNew.test(copy.region()))
                    .thenComparing(Finding.BY_POSITION));
            for (Finding copy : copies.subList(old, copies.size())) {
                beyond.add(old == 0 ? copy : withTwins(copy, copies.subList(0, old)));
            }
        });
        return beyond;
    }

    public int matches() {
        return matched.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** How many accepted findings the scan would have met if they were still there. */
    public int stale(Inspection inspection) {
        Predicate<BaselineEntry> lookedFor = lookedFor(inspection);
        return accepted.entrySet().stream()
                .filter(entry -> lookedFor.test(entry.getKey()))
                .mapToInt(entry -> entry.getValue() - matched.getOrDefault(entry.getKey(), 0))
                .sum();
    }

    /** Replaces the entries that the scan looked for with what it found, keeps the rest, and returns the new total. */
    public int update(Inspection inspection) {
        accepted.keySet().removeIf(lookedFor(inspection));
        for (Inspection.Inspected inspected : inspection.files()) {
            grouped(inspected).forEach((entry, copies) -> accepted.put(entry, copies.size()));
        }
        file.write(accepted);
        return accepted.values().stream().mapToInt(Integer::intValue).sum();
    }

    private Map<BaselineEntry, List<Finding>> grouped(Inspection.Inspected inspected) {
        return inspected.findings().stream()
                .collect(Collectors.groupingBy(
                        finding -> BaselineEntry.of(pathOf(inspected.file()), finding, inspected.text()),
                        Collectors.toCollection(ArrayList::new)));
    }

    private Predicate<BaselineEntry> lookedFor(Inspection inspection) {
        Set<String> analysed = inspection.files().stream()
                .map(inspected -> pathOf(inspected.file()))
                .collect(Collectors.toSet());
        return entry -> analysed.contains(entry.path())
                ? inspection.rules().covers(entry.rule(), entry.code())
                : isDeleted(entry.path(), inspection.roots());
    }

    private boolean isDeleted(String path, List<Path> roots) {
        try {
            Path gone = folder.resolve(path).normalize();
            return roots.stream().anyMatch(gone::startsWith) && Files.notExists(gone);
        } catch (InvalidPathException beyondThisLocale) {
            return false;
        }
    }

    private String pathOf(JavaFile source) {
        if (!source.path().startsWith(folder)) {
            try {
                return PathText.relative(folder.toRealPath(), source.real());
            } catch (IOException notCreatedYet) {
                // Then no symlink can lead to the folder either.
            }
        }
        return PathText.relative(folder, source.path());
    }

    private static Finding withTwins(Finding finding, List<Finding> twins) {
        List<String> evidence = new ArrayList<>(finding.evidence());
        evidence.add("the baseline accepts " + twins.size() + (twins.size() == 1 ? " copy" : " copies")
                + " of this code in this file, so the new one is here or on line "
                + twins.stream()
                        .limit(10)
                        .map(twin -> Integer.toString(twin.region().line()))
                        .collect(Collectors.joining(", "))
                + (twins.size() > 10 ? ", ..." : ""));
        return new Finding(
                finding.rule(),
                finding.severity(),
                finding.path(),
                finding.member(),
                finding.region(),
                finding.lines(),
                finding.message(),
                evidence,
                finding.witness(),
                finding.fix());
    }
}

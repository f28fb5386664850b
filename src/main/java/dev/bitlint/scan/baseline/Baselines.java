package dev.bitlint.scan.baseline;

import dev.bitlint.scan.inspection.Inspection;
import dev.bitlint.scan.inspection.Inspection.Inspected;
import dev.bitlint.scan.settings.PathText;
import dev.bitlint.scan.settings.ProjectFiles;
import dev.bitlint.scan.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The baselines of one scan: each file has the nearest. Those above the scanned paths are read at once, to fail early. */
public final class Baselines {
    private final Settings settings;
    private final ProjectFiles projectFiles;
    private final Map<Path, SortedMap<BaselineEntry, Integer>> read = new HashMap<>();

    private Baselines(Settings settings, boolean mayBeNew) {
        this.settings = settings;
        projectFiles = new ProjectFiles(settings);
        for (Path scanned : settings.absolute(settings.paths())) {
            Path path = existing(scanned);
            if (path != null && !(mayBeNew && Files.notExists(path))) {
                entries(path);
            }
        }
    }

    public static Baselines toApply(Settings settings) {
        return new Baselines(settings, false);
    }

    public static Baselines toUpdate(Settings settings) {
        return new Baselines(settings, true);
    }

    /** The baseline of each file that has one. A baseline may also be there for no file. */
    public Map<Path, Baseline> applyTo(Inspection inspection) {
        Map<Path, Baseline> baselines = new TreeMap<>();
        shares(inspection, this::existing)
                .forEach((path, files) ->
                        baselines.put(path, new Baseline(path, entries(path), files, inspection.roots(), settings)));
        return baselines;
    }

    /** Returns how many findings each baseline then accepts, by its name in messages. */
    public Map<String, Integer> update(Inspection inspection) {
        Map<Path, List<Inspected>> shares = shares(inspection, projectFiles::baselineToWrite);
        if (shares.values().stream().anyMatch(files -> !files.isEmpty())) {
            shares.entrySet().removeIf(share -> share.getValue().isEmpty() && Files.notExists(share.getKey()));
        }
        Map<String, Integer> totals = new TreeMap<>();
        shares.forEach((path, files) -> {
            BaselineFile file = file(path);
            SortedMap<BaselineEntry, Integer> written =
                    file.update(old -> new Baseline(path, old, files, inspection.roots(), settings).updated());
            totals.put(
                    file.name(),
                    written.values().stream().mapToInt(Integer::intValue).sum());
        });
        return totals;
    }

    private static Map<Path, List<Inspected>> shares(Inspection inspection, Function<Path, @Nullable Path> baselineOf) {
        Map<Path, List<Inspected>> shares = new TreeMap<>();
        for (Path root : inspection.roots()) {
            Path path = baselineOf.apply(root);
            if (path != null) {
                shares.put(path, new ArrayList<>());
            }
        }
        for (Inspected inspected : inspection.files()) {
            Path path = baselineOf.apply(inspected.file().path());
            if (path != null) {
                shares.computeIfAbsent(path, unused -> new ArrayList<>()).add(inspected);
            }
        }
        return shares;
    }

    private @Nullable Path existing(Path path) {
        return settings.useBaseline() ? projectFiles.baseline(path) : null;
    }

    private SortedMap<BaselineEntry, Integer> entries(Path path) {
        return read.computeIfAbsent(path, unused -> file(path).read());
    }

    private BaselineFile file(Path path) {
        return new BaselineFile(path, PathText.relative(settings.workingDirectory(), path));
    }
}

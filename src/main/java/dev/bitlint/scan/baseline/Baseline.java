package dev.bitlint.scan.baseline;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Region;
import dev.bitlint.scan.discovery.JavaFile;
import dev.bitlint.scan.inspection.Inspection.Inspected;
import dev.bitlint.scan.settings.PathText;
import dev.bitlint.scan.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** The findings that a team has accepted for now, set against the files of one scan. */
public final class Baseline {
    /** The findings beyond the baseline, for each file that has entries, and the counts for the summary. */
    public record Verdict(Map<JavaFile, List<Finding>> beyond, int accepted, int stale) {}

    private final Path folder;
    private final Settings settings;
    private final Map<String, Inspected> analysed = new LinkedHashMap<>();
    private final Map<String, Map<BaselineEntry, Integer>> entries = new TreeMap<>();
    private int ofDeletedFiles;

    Baseline(
            Path path,
            SortedMap<BaselineEntry, Integer> accepted,
            List<Inspected> files,
            List<Path> roots,
            Settings settings) {
        this.settings = settings;
        folder = Objects.requireNonNull(path.getParent());
        files.forEach(inspected -> analysed.put(pathOf(inspected.file()), inspected));
        accepted.forEach((entry, count) ->
                entries.computeIfAbsent(entry.path(), unused -> new TreeMap<>()).put(entry, count));
        List<String> gone = new ArrayList<>();
        for (String known : entries.keySet()) {
            if (!analysed.containsKey(known) && is(known, Files::notExists)) {
                gone.add(known);
            }
        }
        Moves.follow(entries, gone, analysed);
        for (String known : gone) {
            Map<BaselineEntry, Integer> left = entries.get(known);
            if (left != null && is(known, file -> roots.stream().anyMatch(file::startsWith))) {
                int before = total(left);
                left.keySet().removeIf(entry -> !isLeftOutByFlags(entry.rule()));
                ofDeletedFiles += before - total(left);
            }
        }
    }

    /** {@code likelyNew} says which copy to blame, where a file has more of a finding than were accepted */
    public Verdict judge(Function<Inspected, Predicate<Region>> likelyNew) {
        Map<JavaFile, List<Finding>> beyond = new HashMap<>();
        int accepted = 0;
        int stale = ofDeletedFiles;
        for (Map.Entry<String, Inspected> file : analysed.entrySet()) {
            Inspected inspected = file.getValue();
            if (entries.containsKey(file.getKey())) {
                Matching matching = match(file.getKey(), inspected, likelyNew.apply(inspected));
                List<Finding> fresh = matching.beyond();
                beyond.put(inspected.file(), fresh);
                accepted += inspected.findings().size() - fresh.size();
                stale += matching.stale();
            }
        }
        return new Verdict(beyond, accepted, stale);
    }

    /** What the scan found, and every entry that it could not judge. */
    SortedMap<BaselineEntry, Integer> updated() {
        SortedMap<BaselineEntry, Integer> updated = new TreeMap<>();
        entries.forEach((path, ofFile) -> updated.putAll(analysed.containsKey(path) ? Map.of() : ofFile));
        analysed.forEach((path, inspected) ->
                updated.putAll(match(path, inspected, region -> true).updated()));
        return updated;
    }

    /** Without a rule's findings, a file that has moved cannot be told from one that was deleted. */
    private boolean isLeftOutByFlags(String rule) {
        Settings.RuleChoice choice = settings.rules();
        return choice.disable().contains(rule)
                || !settings.catalog().ids().contains(rule)
                || !(choice.only().isEmpty()
                        || choice.only().contains(rule)
                        || choice.enable().contains(rule));
    }

    private Matching match(String path, Inspected inspected, Predicate<Region> likelyNew) {
        return new Matching(path, inspected, entries.getOrDefault(path, Map.of()), likelyNew, inspected.encoding());
    }

    private static int total(Map<BaselineEntry, Integer> counts) {
        return counts.values().stream().mapToInt(Integer::intValue).sum();
    }

    private boolean is(String path, Predicate<Path> test) {
        try {
            return test.test(folder.resolve(path).normalize());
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
}

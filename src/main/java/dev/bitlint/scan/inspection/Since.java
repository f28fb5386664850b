package dev.bitlint.scan.inspection;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Region;
import dev.bitlint.scan.cache.Results;
import dev.bitlint.scan.cache.Task;
import dev.bitlint.scan.discovery.JavaFile;
import dev.bitlint.scan.git.Changes;
import dev.bitlint.scan.inspection.Inspection.Inspected;
import dev.bitlint.source.files.Disk;
import dev.bitlint.source.files.Root;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Which findings count under {@code --since}: those on changed lines, and those that were not there at the merge base. */
final class Since {
    /** What stays the same about a finding on lines that have not changed. */
    private record Key(String rule, List<String> lines, int column) {
        static Key of(Finding finding) {
            return new Key(finding.rule(), finding.lines(), finding.region().column());
        }
    }

    private final Changes changes;
    private final Set<JavaFile> touched;
    private final List<JavaFile> all;
    private final Map<JavaFile, Predicate<Region>> changedLines = new HashMap<>();
    private final Map<JavaFile, Set<Region>> broughtAbout = new HashMap<>();

    Since(Changes changes, List<JavaFile> touched, List<JavaFile> all) {
        this.changes = changes;
        this.touched = new HashSet<>(touched);
        this.all = all;
    }

    boolean isTouched(JavaFile file) {
        return touched.contains(file);
    }

    boolean hasBroughtAboutAny(JavaFile file) {
        return !broughtAbout.getOrDefault(file, Set.of()).isEmpty();
    }

    Predicate<Region> newIn(Inspected file) {
        return changedLinesOf(file).or(broughtAbout.getOrDefault(file.file(), Set.of())::contains);
    }

    private Predicate<Region> changedLinesOf(Inspected file) {
        if (file.findings().isEmpty() || !isTouched(file.file())) {
            return region -> file.findings().isEmpty();
        }
        return changedLines.computeIfAbsent(
                file.file(), unused -> changes.in(file.file().real(), file.text(), file.encoding()));
    }

    /** Analyses files that have findings on other lines once more, with all sources as they were. */
    void compare(List<Inspected> files, Task task, Set<Root> roots, Results results) {
        Map<Path, Inspected> byEarlierPath = new HashMap<>();
        for (Inspected file : files) {
            if (!onOtherLines(file).isEmpty()) {
                byEarlierPath.put(
                        changes.renamedFrom(file.file().real())
                                .orElse(file.file().path()),
                        file);
            }
        }
        if (byEarlierPath.isEmpty()) {
            return;
        }
        results.analyse(
                task.on(
                        List.copyOf(byEarlierPath.keySet()),
                        diskBefore(task.options().encoding()),
                        roots),
                (path, verdict, text, cause) -> {
                    Inspected file = Objects.requireNonNull(byEarlierPath.get(path));
                    // Nothing is known of a file that could not be analysed then.
                    if (verdict.problem() == null) {
                        broughtAbout.put(file.file(), beyond(onOtherLines(file), verdict.findings()));
                    }
                });
    }

    private List<Finding> onOtherLines(Inspected file) {
        Predicate<Region> isChanged = changedLinesOf(file);
        return file.findings().stream()
                .filter(finding -> !isChanged.test(finding.region()))
                .toList();
    }

    private Disk diskBefore(Charset encoding) {
        Map<Path, String> texts = changes.earlierSources(encoding);
        Set<Path> absent = changes.newSources();
        for (JavaFile file : all) {
            texts.computeIfAbsent(file.path(), path -> texts.get(file.real()));
            if (absent.contains(file.real())) {
                absent.add(file.path());
            }
        }
        // Git calls a file new if it is no longer tracked, and deleted too.
        absent.removeAll(texts.keySet());
        return new Disk(encoding, texts, absent);
    }

    /** A finding that has become louder is new as well. Equal lines are told apart by their members, as far as that goes. */
    private static Set<Region> beyond(List<Finding> now, List<Finding> before) {
        Map<Key, List<Finding>> earlier =
                before.stream().collect(Collectors.groupingBy(Key::of, Collectors.toCollection(ArrayList::new)));
        List<Finding> unmatched = new ArrayList<>(now);
        for (boolean needsSameMember : List.of(true, false)) {
            unmatched.removeIf(finding -> {
                List<Finding> alike = earlier.getOrDefault(Key.of(finding), List.of());
                return alike.stream()
                        .filter(old -> old.severity().isAtLeast(finding.severity())
                                && (!needsSameMember || old.member().equals(finding.member())))
                        .findFirst()
                        .filter(alike::remove)
                        .isPresent();
            });
        }
        return unmatched.stream().map(Finding::region).collect(Collectors.toSet());
    }
}

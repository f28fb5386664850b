package dev.bitlint.maven;

import dev.bitlint.scan.Scan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Divides a module's files among scans, one for each release.
 *
 * @param uncompiled the files in the roots that no compilation takes
 */
record SourcePlan(List<Part> parts, Set<Path> uncompiled) {
    /** One scan: all that is in the roots, except for the foreign files. */
    record Part(OptionalInt release, List<Path> roots, Set<Path> foreign) {}

    /** A file that is compiled for several releases goes to the lowest, since a fix must compile in each. */
    static SourcePlan of(List<Compilation> compilations) {
        Map<OptionalInt, List<Compilation>> byRelease = compilations.stream()
                .filter(compilation -> Scan.findsJavaIn(compilation.root()))
                .sorted(Comparator.comparingInt(
                        compilation -> compilation.release().orElse(Integer.MAX_VALUE)))
                .collect(Collectors.groupingBy(Compilation::release, LinkedHashMap::new, Collectors.toList()));
        List<Part> parts = new ArrayList<>();
        Set<Path> taken = new HashSet<>();
        Set<Path> uncompiled = new HashSet<>();
        byRelease.forEach((release, group) -> {
            Set<Path> own = new HashSet<>();
            Set<Path> foreign = new HashSet<>();
            for (Compilation compilation : group) {
                compilation.files().stream().filter(taken::add).forEach(own::add);
                foreign.addAll(compilation.allFilesInRoot());
            }
            foreign.removeAll(own);
            uncompiled.addAll(foreign);
            // A root that cannot be listed has files of neither kind, and its scan must still report it.
            if (!own.isEmpty() || foreign.isEmpty()) {
                parts.add(new Part(
                        release,
                        group.stream().map(Compilation::root).distinct().toList(),
                        foreign));
            }
        });
        uncompiled.removeAll(taken);
        return new SourcePlan(parts, uncompiled);
    }
}

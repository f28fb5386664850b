package dev.bitlint.source.files;

import dev.bitlint.source.sieve.Outline;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Says which files mention a name. It reads nothing before the first question. Thread-safe. */
final class FileIndex {
    private final SourcePath sourcePath;
    private final SourceFiles files;
    private final Set<Root> roots;
    private final Map<Path, Set<SourceFile>> trees = new ConcurrentHashMap<>();
    private final Map<Path, Set<SourceFile>> folders = new ConcurrentHashMap<>();
    private final Map<String, List<SourceFile>> answers = new ConcurrentHashMap<>();

    FileIndex(SourcePath sourcePath, SourceFiles files, Set<Root> roots) {
        this.sourcePath = sourcePath;
        this.files = files;
        this.roots = roots;
    }

    /** See {@link SourcePath#filesMentioning}. */
    List<SourceFile> mentioning(SourceFile from, String name) {
        return answers.computeIfAbsent(name + " " + from.path(), unused -> search(from, name));
    }

    private List<SourceFile> search(SourceFile from, String name) {
        Root own = from.root();
        String packageName = from.outline().packageName();
        Set<SourceFile> found = new HashSet<>();
        // No other package can name a type of the unnamed one, whose folder may be anywhere.
        for (Root root : packageName.isEmpty() ? Set.of(own) : roots) {
            for (SourceFile file : listing(root.folder(), !packageName.isEmpty())) {
                if (file.mentions(name)
                        && isVisible(file, own)
                        && (file.root().equals(own) || file.outline().uses(packageName))) {
                    found.add(file);
                }
            }
        }
        if (from.mentions(name)) {
            found.add(from);
        }
        // A copy of the asking file would put a second type of its name into the compilation.
        found.removeIf(file -> !file.equals(from) && declaresSameType(file.outline(), from.outline()));
        return found.stream().sorted(Comparator.comparing(SourceFile::path)).toList();
    }

    private Set<SourceFile> listing(Path folder, boolean withSubpackages) {
        return (withSubpackages ? trees : folders)
                .computeIfAbsent(folder, unused -> SourceTrees.in(files, folder, withSubpackages));
    }

    /** Whether code under a root means this file by one of its types' names. A compact source file declares none. */
    private boolean isVisible(SourceFile file, Root from) {
        Outline outline = file.outline();
        return outline.topLevelTypes().isEmpty()
                ? file.root().equals(from)
                : outline.topLevelTypes().stream()
                        .anyMatch(type -> file.equals(sourcePath.find(from, outline.packageName(), type)));
    }

    private static boolean declaresSameType(Outline one, Outline other) {
        return one.packageName().equals(other.packageName())
                && one.topLevelTypes().stream().anyMatch(other.topLevelTypes()::contains);
    }
}

package dev.bitlint.source.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says which files mention a name. It reads nothing before the first question. Thread-safe. */
final class FileIndex {
    private final SourcePath sourcePath;
    private final SourceFiles files;
    private final Set<Root> roots;
    private final Map<Path, List<SourceFile>> folders = new ConcurrentHashMap<>();
    private final Map<String, List<SourceFile>> inReach = new ConcurrentHashMap<>();
    private final Map<String, List<SourceFile>> answers = new ConcurrentHashMap<>();
    private @Nullable List<SourceFile> all;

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
        Synopsis asking = from.synopsis();
        int ownPackage = NameSet.hash(asking.packageName());
        int wanted = NameSet.hash(name);
        // No other package can name a type of the unnamed one, whose folder may be anywhere.
        List<SourceFile> candidates = asking.packageName().isEmpty()
                ? folders.computeIfAbsent(own.folder(), this::directlyIn)
                : inReach.computeIfAbsent(
                        asking.packageName() + " " + own.packageName() + " " + own.folder(),
                        unused -> mayReach(own, ownPackage));
        List<SourceFile> found = new ArrayList<>();
        for (SourceFile file : candidates) {
            if (!file.mayMention(name, wanted)) {
                continue;
            }
            Synopsis other = file.synopsis();
            // A copy of the asking file would put a second type of its name into the compilation.
            if (other.names().contains(wanted)
                    && (other.packages().contains(ownPackage) || file.root().equals(own))
                    && !file.equals(from)
                    && !declaresSameType(other, asking)
                    && isVisible(file, own)) {
                found.add(file);
            }
        }
        if (asking.names().contains(wanted)) {
            found.add(from);
        }
        found.sort(Comparator.comparing(SourceFile::path));
        return found;
    }

    private List<SourceFile> mayReach(Root root, int packageHash) {
        List<SourceFile> found = new ArrayList<>();
        for (SourceFile file : all()) {
            if (file.mayReach(root, packageHash)) {
                found.add(file);
            }
        }
        return found;
    }

    private synchronized List<SourceFile> all() {
        if (all == null) {
            all = List.copyOf(
                    SourceTrees.under(files, roots.stream().map(Root::folder).collect(Collectors.toSet())));
        }
        return all;
    }

    private List<SourceFile> directlyIn(Path folder) {
        return files.sources().list(folder).javaFiles().stream().map(files::at).toList();
    }

    /** Whether code under a root means this file by one of its types' names. A compact source file declares none. */
    boolean isVisible(SourceFile file, Root from) {
        Synopsis synopsis = file.synopsis();
        for (String type : synopsis.topLevelTypes()) {
            if (file.equals(sourcePath.find(from, synopsis.packageName(), type))) {
                return true;
            }
        }
        return synopsis.topLevelTypes().isEmpty() && file.root().equals(from);
    }

    private static boolean declaresSameType(Synopsis one, Synopsis other) {
        return one.packageName().equals(other.packageName())
                && !Collections.disjoint(one.topLevelTypes(), other.topLevelTypes());
    }
}

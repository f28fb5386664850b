package dev.bitlint.source.files;

import dev.bitlint.source.sieve.Outline;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Lists the source that a scan can resolve against. */
public final class SourceTrees {
    /** For each file that is outlined anyway, how many folder entries are worth looking at. */
    private static final int ENTRIES_PER_FILE = 5;

    /** For each further file that is outlined, how many must be outlined anyway. */
    private static final int FILES_PER_EXTRA = 8;

    private SourceTrees() {}

    /** The outlines of all files under the roots, unless that would add much to the work on those that are scanned. */
    public static Optional<List<Outline>> outlines(SourceFiles files, Collection<SourceFile> scanned, Set<Path> roots) {
        Set<SourceFile> all = new HashSet<>(scanned);
        int most = all.size() + all.size() / FILES_PER_EXTRA;
        return collect(files, roots, true, (long) all.size() * ENTRIES_PER_FILE, all) && all.size() <= most
                ? Optional.of(all.stream()
                        .flatMap(file -> file.outlineIfJava().stream())
                        .toList())
                : Optional.empty();
    }

    static Set<SourceFile> in(SourceFiles files, Path folder, boolean withSubpackages) {
        Set<SourceFile> found = new HashSet<>();
        collect(files, Set.of(folder), withSubpackages, Long.MAX_VALUE, found);
        return found;
    }

    /** Says whether it got to the end within so many entries. */
    private static boolean collect(
            SourceFiles files, Set<Path> roots, boolean withSubpackages, long mostEntries, Set<SourceFile> found) {
        long entries = 0;
        Deque<Path> open = new ArrayDeque<>(roots);
        while (!open.isEmpty()) {
            try (DirectoryStream<Path> listing = Files.newDirectoryStream(open.pop())) {
                for (Path entry : listing) {
                    String name = entry.getFileName().toString();
                    if (++entries > mostEntries) {
                        return false;
                    } else if (name.endsWith(".java")) {
                        found.add(files.at(entry));
                    } else if (withSubpackages && !roots.contains(entry) && isPackage(entry, name)) {
                        open.add(entry);
                    }
                }
            } catch (IOException | DirectoryIteratorException e) {
                // No type is found in such a folder either.
            }
        }
        return true;
    }

    private static boolean isPackage(Path entry, String name) {
        if (!SourceVersion.isIdentifier(name) || !Files.isDirectory(entry)) {
            return false;
        }
        try {
            // A link back to a folder on the way here would be followed for ever.
            for (Path above = Files.isSymbolicLink(entry) ? entry.getParent() : null;
                    above != null;
                    above = above.getParent()) {
                if (Files.isSameFile(above, entry)) {
                    return false;
                }
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}

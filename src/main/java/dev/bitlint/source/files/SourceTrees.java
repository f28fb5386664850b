package dev.bitlint.source.files;

import dev.bitlint.source.sieve.Outline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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
        return collect(files, roots, (long) all.size() * ENTRIES_PER_FILE, all) && all.size() <= most
                ? Optional.of(all.stream()
                        .flatMap(file -> file.outlineIfJava().stream())
                        .toList())
                : Optional.empty();
    }

    static Set<SourceFile> under(SourceFiles files, Set<Path> roots) {
        Set<SourceFile> found = new HashSet<>();
        collect(files, roots, Long.MAX_VALUE, found);
        return found;
    }

    /** Says whether it got to the end within so many entries. */
    private static boolean collect(SourceFiles files, Set<Path> roots, long mostEntries, Set<SourceFile> found) {
        long entries = 0;
        Deque<Path> open = new ArrayDeque<>(roots);
        while (!open.isEmpty()) {
            Listing listing = files.sources().list(open.pop());
            entries += listing.javaFiles().size() + listing.folders().size();
            if (entries > mostEntries) {
                return false;
            }
            for (Path file : listing.javaFiles()) {
                found.add(files.at(file));
            }
            for (Path folder : listing.folders()) {
                if (!roots.contains(folder) && !(listing.links().contains(folder) && leadsBack(folder))) {
                    open.add(folder);
                }
            }
        }
        return true;
    }

    /** A link to a folder on the way here would be followed for ever. */
    private static boolean leadsBack(Path link) {
        try {
            for (Path above = link.getParent(); above != null; above = above.getParent()) {
                if (Files.isSameFile(above, link)) {
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            return true;
        }
    }
}

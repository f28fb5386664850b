package dev.bitlint.source.files;

import dev.bitlint.source.sieve.BadSourceException;
import dev.bitlint.source.sieve.Outline;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Lists all the source that a scan can resolve against. */
public final class SourceTrees {
    /** For each file that is outlined anyway, how many other entries are looked at. That ends a loop of links too. */
    private static final int ENTRIES_PER_FILE = 4;

    /** For each further file that is outlined, how many must be outlined anyway. */
    private static final int FILES_PER_EXTRA = 8;

    private SourceTrees() {}

    /** The outlines of all files under the roots, unless that would add much to the work on those that are scanned. */
    public static Optional<List<Outline>> outlines(SourceFiles files, Collection<SourceFile> scanned, Set<Path> roots) {
        Set<SourceFile> all = new HashSet<>(scanned);
        int mostFiles = all.size() + all.size() / FILES_PER_EXTRA;
        long entriesLeft = (long) all.size() * ENTRIES_PER_FILE;
        Deque<Path> open = new ArrayDeque<>(roots);
        while (!open.isEmpty()) {
            try (DirectoryStream<Path> listing = Files.newDirectoryStream(open.pop())) {
                for (Path entry : listing) {
                    String name = entry.getFileName().toString();
                    if (name.endsWith(".java")) {
                        all.add(files.at(entry));
                    } else if (name.indexOf('.') < 0 && !roots.contains(entry)) {
                        entriesLeft--;
                        if (Files.isDirectory(entry)) {
                            open.add(entry);
                        }
                    }
                    if (entriesLeft < 0 || all.size() > mostFiles) {
                        return Optional.empty();
                    }
                }
            } catch (IOException | DirectoryIteratorException e) {
                // No type is found in such a folder either.
            }
        }
        List<Outline> outlines = new ArrayList<>();
        for (SourceFile file : all) {
            try {
                outlines.add(file.outline());
            } catch (BadSourceException e) {
                // A broken file declares nothing.
            }
        }
        return Optional.of(outlines);
    }
}

package dev.bitlint.scan.cache;

import dev.bitlint.source.files.Listing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What a folder held when a scan listed it.
 *
 * @param javaFiles their sorted names, joined with slashes
 * @param folders likewise
 */
record FolderState(long stamp, String javaFiles, String folders) {
    static FolderState of(long stamp, Listing listing) {
        // What a link leads to can come and go with no trace in this folder.
        return new FolderState(
                listing.links().isEmpty() ? stamp : Stamps.NONE,
                joined(listing.javaFiles()),
                joined(listing.folders()));
    }

    private static String joined(List<Path> entries) {
        String[] names = new String[entries.size()];
        for (int at = 0; at < names.length; at++) {
            names[at] = String.valueOf(entries.get(at).getFileName());
        }
        Arrays.sort(names);
        return String.join("/", names);
    }

    static List<Path> entries(Path folder, String joined) {
        List<Path> entries = new ArrayList<>();
        for (String name : joined.isEmpty() ? new String[0] : joined.split("/", -1)) {
            entries.add(folder.resolve(name));
        }
        return entries;
    }

    /** In the POSIX locale the text of a name in another script does not lead back to its file. */
    boolean canBeSpelt() {
        return javaFiles.indexOf('\uFFFD') < 0 && folders.indexOf('\uFFFD') < 0;
    }

    boolean holdsTheSame(FolderState other) {
        return javaFiles.equals(other.javaFiles) && folders.equals(other.folders);
    }
}

package dev.bitlint.source.files;

import java.nio.file.Path;

/**
 * A source root.
 *
 * @param packageName of the files directly in the folder: empty, unless folders and packages don't match
 */
public record Root(Path folder, String packageName) {
    /** The root of a folder that holds a file of this package. */
    public static Root of(Path folder, String packageName) {

        Path parent = folder.getParent();
        if (parent != null && String.valueOf(folder.getFileName()).equals(DottedNames.last(packageName))) {
            return of(parent, DottedNames.qualifier(packageName));
        }
        return new Root(folder, packageName);
    }

    /** How many leading folders the two have in common. */
    int nearness(Root other) {
        int most = Math.min(folder.getNameCount(), other.folder.getNameCount());
        int common = 0;
        while (common < most && folder.getName(common).equals(other.folder.getName(common))) {
            common++;
        }
        return common;
    }
}

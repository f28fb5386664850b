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

    // Written out because the generated ones take long to link, which shows in the scan of one file.
    @Override
    public boolean equals(Object other) {
        return other instanceof Root root && folder.equals(root.folder) && packageName.equals(root.packageName);
    }

    @Override
    public int hashCode() {
        return folder.hashCode();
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

package dev.bitlint.scan.git;

import dev.bitlint.scan.settings.ScanException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The Java files in git's index, where that differs from the last commit or from the work tree. Paths hold no symlink.
 *
 * @param staged the files that the next commit adds or changes
 * @param unlikeWorkTree the content of each file that the work tree has otherwise, or lacks
 */
public record Index(Set<Path> staged, Map<Path, byte[]> unlikeWorkTree) {
    public static Index around(List<Path> paths) {
        Index index = new Index(new HashSet<>(), new HashMap<>());
        paths.stream().map(Changes::repositoryRoot).distinct().forEach(root -> index.read(Git.at(root)));
        return index;
    }

    private void read(Git git) {
        for (String path : javaFiles(git, "--cached", "--diff-filter=d")) {
            staged.add(git.root().resolve(path));
        }
        // A file that is only intended to be added shows as added here, and has no content in the index yet.
        for (String path : javaFiles(git, "--no-ext-diff", "--diff-filter=a")) {
            Git.Reply content = git.attempt("cat-file", "--filters", ":0:" + path);
            if (content.status() != 0) {
                throw new ScanException(
                        "cannot read " + path + " from git's index; if it has a conflict, resolve that first");
            }
            unlikeWorkTree.put(git.root().resolve(path), content.output());
        }
    }

    private static List<String> javaFiles(Git git, String side, String kinds) {
        return git
                .run("diff", side, kinds, "--name-only", "-z", "--no-renames", "--ignore-submodules")
                .fields()
                .stream()
                .filter(path -> path.endsWith(".java"))
                .toList();
    }
}

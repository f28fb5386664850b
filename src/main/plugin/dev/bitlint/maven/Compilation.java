package dev.bitlint.maven;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.codehaus.plexus.util.DirectoryScanner;

/** What one execution of the compiler does with one source root. The patterns are the compiler's, in Ant's syntax. */
record Compilation(Path root, OptionalInt release, List<String> includes, List<String> excludes) {
    /** The Java files that it compiles. */
    List<Path> files() {
        return matching(includes, excludes);
    }

    List<Path> allFilesInRoot() {
        return matching(List.of(), List.of());
    }

    private List<Path> matching(List<String> included, List<String> excluded) {
        DirectoryScanner scanner = new DirectoryScanner();
        scanner.setBasedir(root.toFile());
        scanner.setIncludes(included.isEmpty() ? null : included.toArray(String[]::new));
        scanner.setExcludes(excluded.toArray(String[]::new));
        scanner.scan();
        return Arrays.stream(scanner.getIncludedFiles())
                .filter(name -> name.endsWith(".java"))
                .map(root::resolve)
                .toList();
    }
}

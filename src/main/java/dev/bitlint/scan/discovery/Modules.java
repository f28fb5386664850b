package dev.bitlint.scan.discovery;

import dev.bitlint.scan.settings.ProjectFiles;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the other modules of a build by their layout, so that a scan of one part finds what a scan of the whole would. */
public final class Modules {
    private static final List<String> ROOTS = List.of("src/main/java", "src/java");

    /** How many folders with no build file may stand between two modules, as {@code services/billing} may. */
    private static final int LONGEST_GAP = 2;

    private Modules() {}

    /** The main source roots of the outermost Maven, Gradle or sbt build around each of the paths. */
    public static List<Path> sourceRootsAround(Path workingDirectory, List<Path> paths) {
        Set<Path> seen = new HashSet<>();
        Set<Path> tops = new HashSet<>();
        List<Path> roots = new ArrayList<>();
        for (Path given : paths) {
            Path path = workingDirectory.resolve(given).normalize();
            Path start = Files.isRegularFile(path) ? path.getParent() : path;
            Path top = start != null && seen.add(start) ? outermostBuild(start) : null;
            if (top != null && tops.add(top)) {
                collect(top, 0, roots);
            }
        }
        return roots;
    }

    private static @Nullable Path outermostBuild(Path start) {
        Path top = null;
        for (Path folder : ProjectFiles.upwards(start)) {
            if (Folders.holdsBuildFile(folder)) {
                top = folder;
            }
            // The search for modules would not find its way back down from a build further out.
            if (top != null && !mayHoldModule(folder)) {
                break;
            }
        }
        return top;
    }

    private static void collect(Path folder, int gap, List<Path> roots) {
        for (String root : ROOTS) {
            if (Files.isDirectory(folder.resolve(root))) {
                roots.add(folder.resolve(root));
            }
        }
        int nextGap = Folders.holdsBuildFile(folder) ? 0 : gap + 1;
        if (nextGap > LONGEST_GAP) {
            return;
        }
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                if (mayHoldModule(child)) {
                    collect(child, nextGap, roots);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            // What it declares stays unknown. If it is under the scanned paths, the scan names it.
        }
    }

    private static boolean mayHoldModule(Path path) {
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                && !path.endsWith("src")
                && !String.valueOf(path.getFileName()).startsWith(".")
                && !Folders.isToolData(path)
                && !Folders.looksLikeBuildOutput(path);
    }
}

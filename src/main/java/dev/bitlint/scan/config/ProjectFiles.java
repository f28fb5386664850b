package dev.bitlint.scan.config;

import dev.bitlint.scan.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the files that belong to a project, from whichever of its folders a scan starts. */
public final class ProjectFiles {
    private static final String BASELINE = "bitlint-baseline.json";
    private static final String CONFIG = "bitlint.toml";
    private static final String GIT = ".git";

    private ProjectFiles() {}

    /** What code hosts give paths from: the work tree around both the user and the paths, else that around the paths. */
    public static Path repositoryRoot(Settings settings) {
        Path around = commonAncestor(settings.workingDirectory(), settings.paths());
        Path root = repositoryRoot(settings.workingDirectory());
        Path ofPaths = around == null || (root != null && around.startsWith(root)) ? null : repositoryRoot(around);
        return ofPaths != null ? ofPaths : Objects.requireNonNullElse(root, settings.workingDirectory());
    }

    /** The top of the git work tree that holds {@code path}, if one does. */
    public static @Nullable Path repositoryRoot(Path path) {
        Path git = findUpwards(path, GIT);
        return git == null ? null : git.getParent();
    }

    static @Nullable Path config(Settings settings) {
        return find(settings.config(), CONFIG, settings);
    }

    public static @Nullable Path existingBaseline(Settings settings) {
        return find(settings.baseline(), BASELINE, settings);
    }

    public static Path baselineToWrite(Settings settings) {
        return Objects.requireNonNullElse(
                existingBaseline(settings), settings.workingDirectory().resolve(BASELINE));
    }

    private static @Nullable Path find(@Nullable Path named, String name, Settings settings) {
        Path start = settings.workingDirectory();
        if (named != null) {
            return start.resolve(named).normalize();
        }
        Path found = findUpwards(start, name);
        return found != null ? found : findUpwards(commonAncestor(start, settings.paths()), name);
    }

    private static @Nullable Path findUpwards(@Nullable Path start, String name) {
        for (Path folder : upwards(start)) {
            if (Files.exists(folder.resolve(name))) {
                return folder.resolve(name);
            }
        }
        return null;
    }

    /** A path and the folders above it, as far as the top of its repository. */
    public static List<Path> upwards(@Nullable Path start) {
        List<Path> folders = new ArrayList<>();
        for (Path folder = start;
                folder != null;
                folder = Files.exists(folder.resolve(GIT)) ? null : folder.getParent()) {
            folders.add(folder);
        }
        return folders;
    }

    public static @Nullable Path commonAncestor(Path base, List<Path> paths) {
        Path ancestor = paths.isEmpty() ? null : base.resolve(paths.get(0)).normalize();
        for (Path path : paths) {
            while (ancestor != null && !base.resolve(path).normalize().startsWith(ancestor)) {
                ancestor = ancestor.getParent();
            }
        }
        return ancestor;
    }
}

package dev.bitlint.scan;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the files that belong to a project, from whichever of its folders a scan starts. */
public final class ProjectFiles {
    static final String BASELINE = "bitlint-baseline.json";
    private static final String CONFIG = "bitlint.toml";

    private ProjectFiles() {}

    /** The top of the git work tree that holds {@code path}, if one does. */
    public static @Nullable Path repositoryRoot(Path path) {
        Path folder = path;
        while (folder != null && !Files.exists(folder.resolve(".git"))) {
            folder = folder.getParent();
        }
        return folder;
    }

    static @Nullable Path config(Settings settings) {
        return find(settings.config(), CONFIG, settings);
    }

    static @Nullable Path existingBaseline(Settings settings) {
        return find(settings.baseline(), BASELINE, settings);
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
        for (Path folder = start; folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve(name))) {
                return folder.resolve(name);
            }
            if (Files.exists(folder.resolve(".git"))) {
                break;
            }
        }
        return null;
    }

    private static @Nullable Path commonAncestor(Path base, List<Path> paths) {
        Path ancestor = paths.isEmpty() ? null : base.resolve(paths.get(0)).normalize();
        for (Path path : paths) {
            while (ancestor != null && !base.resolve(path).normalize().startsWith(ancestor)) {
                ancestor = ancestor.getParent();
            }
        }
        return ancestor;
    }
}

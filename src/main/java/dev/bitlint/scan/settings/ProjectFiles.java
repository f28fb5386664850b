package dev.bitlint.scan.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the bitlint.toml and the baseline of a source from where it lies, and never from the working directory. */
public final class ProjectFiles {
    private static final String BASELINE = "bitlint-baseline.json";
    private static final String CONFIG = "bitlint.toml";
    private static final String GIT = ".git";

    private final Settings settings;
    private final Set<Path> scanned;
    private final Map<Path, Boolean> existing = new HashMap<>();
    private final Map<Path, List<Path>> answers = new HashMap<>();

    public ProjectFiles(Settings settings) {
        this.settings = settings;
        scanned = new HashSet<>(settings.absolute(settings.paths()));
    }

    /** What code hosts give paths from: the work tree around both the user and the paths, else that around the paths. */
    public static Path repositoryRoot(Settings settings) {
        Path around = commonAncestor(settings.absolute(settings.paths()));
        Path root = repositoryRoot(settings.workingDirectory());
        Path ofPaths = around == null || (root != null && around.startsWith(root)) ? null : repositoryRoot(around);
        return ofPaths != null ? ofPaths : Objects.requireNonNullElse(root, settings.workingDirectory());
    }

    /** The top of the git work tree that holds {@code path}, if one does. */
    public static @Nullable Path repositoryRoot(Path path) {
        Path top = last(upwards(path));
        return Files.exists(top.resolve(GIT)) ? top : null;
    }

    /** A path and the folders above it, as far as the top of its repository. */
    public static List<Path> upwards(Path start) {
        List<Path> folders = new ArrayList<>();
        for (Path folder = start;
                folder != null;
                folder = Files.exists(folder.resolve(GIT)) ? null : folder.getParent()) {
            folders.add(folder);
        }
        return folders;
    }

    /** The configuration files above a file or folder, the nearest first. */
    public List<Path> configs(Path path) {
        return find(settings.config(), CONFIG, path);
    }

    public @Nullable Path baseline(Path path) {
        List<Path> found = find(settings.baseline(), BASELINE, path);
        return found.isEmpty() ? null : found.get(0);
    }

    /** A new baseline goes where later scans will find it: in the working directory if that is such a place. */
    public Path baselineToWrite(Path path) {
        Path found = baseline(path);
        if (found != null) {
            return found;
        }
        List<Path> folders = searched(path);
        if (folders.contains(settings.workingDirectory())) {
            return settings.workingDirectory().resolve(BASELINE);
        }
        if (exists(last(folders).resolve(GIT))) {
            return last(folders).resolve(BASELINE);
        }
        List<Path> named = folders.stream().filter(scanned::contains).toList();
        return (named.isEmpty() ? folders.get(0) : last(named)).resolve(BASELINE);
    }

    private List<Path> find(@Nullable Path named, String name, Path path) {
        if (named != null) {
            return settings.absolute(List.of(named));
        }
        // The sources that a walk finds in one folder share their answer.
        boolean walked = path.toString().endsWith(".java") && !scanned.contains(path);
        Path key = walked ? path.resolveSibling(name) : null;
        List<Path> found = key == null ? null : answers.get(key);
        if (found == null) {
            found = new ArrayList<>();
            for (Path folder : searched(path)) {
                if (exists(folder.resolve(name))) {
                    found.add(folder.resolve(name));
                }
            }
            if (key != null) {
                answers.put(key, found);
            }
        }
        return found;
    }

    /** The search ends at the top of the scanned path's repository, so a project's files also cover its submodules. */
    private List<Path> searched(Path path) {
        Path named = path;
        while (named != null && !scanned.contains(named)) {
            named = named.getParent();
        }
        List<Path> folders = new ArrayList<>();
        for (Path folder = Files.isDirectory(path) ? path : path.getParent();
                folder != null;
                folder = folder.getParent()) {
            folders.add(folder);
            if ((named == null || named.startsWith(folder)) && exists(folder.resolve(GIT))) {
                break;
            }
        }
        return folders;
    }

    private boolean exists(Path file) {
        Boolean known = existing.get(file);
        if (known == null) {
            known = Files.exists(file);
            existing.put(file, known);
        }
        return known;
    }

    private static Path last(List<Path> paths) {
        return paths.get(paths.size() - 1);
    }

    private static @Nullable Path commonAncestor(List<Path> paths) {
        Path ancestor = paths.isEmpty() ? null : paths.get(0);
        for (Path path : paths) {
            while (ancestor != null && !path.startsWith(ancestor)) {
                ancestor = ancestor.getParent();
            }
        }
        return ancestor;
    }
}

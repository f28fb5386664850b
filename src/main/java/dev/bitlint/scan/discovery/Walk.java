package dev.bitlint.scan.discovery;

import dev.bitlint.scan.discovery.JavaFile.Origin;
import dev.bitlint.scan.settings.PathText;
import dev.bitlint.scan.settings.ProjectFiles;
import dev.bitlint.scan.settings.ScanException;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds each Java file under some paths once, however many arguments and symlinks lead to it. */
public final class Walk {
    /** A path, and the nearest folder above it, but below an argument, that seems to hold no source. */
    private record Place(Path path, @Nullable Path suspect, Origin origin) {
        Place child(Path child) {
            return new Place(child, suspect, origin);
        }

        Place entered() {
            if (origin == Origin.SOURCE && Folders.looksLikeBuildOutput(path)) {
                return new Place(path, path, Origin.BUILD_OUTPUT);
            }
            return origin == Origin.SOURCE && Folders.looksGenerated(path)
                    ? new Place(path, path, Origin.GENERATED)
                    : this;
        }
    }

    private final Path workingDirectory;
    private final List<Path> roots = new ArrayList<>();
    private final Set<Path> supplied;
    private final Consumer<FileTime> onFile;
    private final Set<Path> named = new HashSet<>();
    private final Map<Path, JavaFile> files = new LinkedHashMap<>();
    private final Map<Path, String> unreadable = new TreeMap<>();
    private final Map<Path, Origin> entered = new HashMap<>();
    private final Deque<Place> links = new ArrayDeque<>();

    public Walk(Path workingDirectory, List<Path> paths) {
        this(workingDirectory, paths, Set.of(), modified -> {});
    }

    /**
     * The {@code supplied} files, whose text comes from elsewhere, are found even if they are not on disk.
     *
     * @param onFile hears when each file was last modified, as soon as it is found
     */
    public Walk(Path workingDirectory, List<Path> paths, Set<Path> supplied, Consumer<FileTime> onFile) {
        this.onFile = onFile;
        this.workingDirectory = workingDirectory;
        this.supplied = supplied;
        List<Path> absent = supplied.stream().filter(Files::notExists).toList();
        for (Path given : paths) {
            try {
                Path real = PathText.real(workingDirectory.resolve(given));
                Path root = spelling(workingDirectory.resolve(given).normalize(), real);
                roots.add(root);
                named.add(real);
                List<Path> inside =
                        absent.stream().filter(file -> file.startsWith(real)).toList();
                inside.forEach(file -> add(new Place(root.resolve(real.relativize(file)), null, Origin.SOURCE), file));
                if (inside.isEmpty() || Files.exists(real)) {
                    visit(
                            new Place(root, null, Origin.SOURCE),
                            real,
                            Files.readAttributes(real, BasicFileAttributes.class));
                }
            } catch (IOException e) {
                throw new ScanException("cannot scan " + given, e);
            }
        }
        // Links come last, so that a file is known by its own name where it has one.
        while (!links.isEmpty()) {
            follow(links.remove());
        }
    }

    public boolean isEmpty() {
        return files.isEmpty() && unreadable.isEmpty();
    }

    /** The arguments, made absolute. */
    public List<Path> roots() {
        return roots;
    }

    Set<Path> supplied() {
        return supplied;
    }

    boolean isNamed(Path real) {
        return named.contains(real);
    }

    public List<JavaFile> files() {
        // They were found nearly in this order, which makes the sort quick.
        List<JavaFile> sorted = new ArrayList<>(files.values());
        sorted.sort(Comparator.comparing(JavaFile::path));
        return sorted;
    }

    /** What may be or hold a Java file and could not be looked at, and why. */
    Map<Path, String> unreadable() {
        return unreadable;
    }

    /** As typed, unless a symlink makes that another file, a detour out of the working directory or a way into a repository. */
    private Path spelling(Path typed, Path real) throws IOException {
        if (typed.equals(real) || !Files.exists(typed) || !Files.isSameFile(typed, real)) {
            return real;
        }
        boolean detour = !typed.startsWith(workingDirectory) && real.startsWith(workingDirectory);
        Path repository = ProjectFiles.repositoryRoot(real);
        Path seen = ProjectFiles.repositoryRoot(typed);
        boolean hidesRepository = repository != null && (seen == null || !Files.isSameFile(seen, repository));
        return detour || hidesRepository ? real : typed;
    }

    private void visit(Place place, Path real, BasicFileAttributes attributes) {
        if (attributes.isDirectory()) {
            enter(place, real);
        } else if (attributes.isRegularFile() && isJava(place.path())) {
            onFile.accept(attributes.lastModifiedTime());
            add(place, real);
        } else if (isJava(place.path())) {
            unreadable.put(place.path(), "not a regular file");
        }
    }

    private void add(Place place, Path real) {
        boolean source = place.suspect() == null || Folders.isPackageOf(place.suspect(), place.path());
        JavaFile known = files.get(real);
        if (known == null || (source && known.origin() != Origin.SOURCE)) {
            files.put(real, new JavaFile(place.path(), real, source ? Origin.SOURCE : place.origin()));
        }
    }

    private void enter(Place folder, Path real) {
        Origin before = entered.get(real);
        // Naming a folder inside build output asks for it, even if another argument has passed through it.
        if (before != null && (before == Origin.SOURCE || folder.origin() != Origin.SOURCE)) {
            return;
        }
        entered.put(real, folder.origin());
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder.path())) {
            for (Path child : listing) {
                children.add(child);
            }
        } catch (IOException e) {
            fail(folder, e);
        } catch (DirectoryIteratorException e) {
            fail(folder, Objects.requireNonNull(e.getCause()));
        }
        Collections.sort(children);
        boolean isReal = real.equals(folder.path());
        for (Path child : children) {
            if (isJava(child) || !Folders.isToolData(child)) {
                look(folder.child(child), isReal ? child : real.resolve(child.getFileName()));
            }
        }
    }

    private void look(Place place, Path real) {
        try {
            BasicFileAttributes attributes =
                    Files.readAttributes(place.path(), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (attributes.isSymbolicLink()) {
                links.add(place);
            } else {
                visit(attributes.isDirectory() ? place.entered() : place, real, attributes);
            }
        } catch (IOException e) {
            if (isJava(place.path()) || !Files.notExists(place.path())) {
                fail(place, e);
            }
        }
    }

    private void follow(Place link) {
        try {
            Path real = link.path().toRealPath();
            boolean loops =
                    Objects.requireNonNull(link.path().getParent()).toRealPath().startsWith(real);
            if (!loops && !entered.containsKey(real) && !files.containsKey(real)) {
                BasicFileAttributes attributes = Files.readAttributes(real, BasicFileAttributes.class);
                visit(attributes.isDirectory() ? link.entered() : link, real, attributes);
            }
        } catch (IOException e) {
            if (isJava(link.path())) {
                fail(link, e);
            }
        }
    }

    private void fail(Place place, IOException cause) {
        if (place.origin() == Origin.SOURCE) {
            unreadable.put(place.path(), "cannot be read: " + ScanException.reason(cause));
        }
    }

    /** Emacs's lock files and macOS's resource forks borrow the name of a real file. */
    private static boolean isJava(Path file) {
        String path = file.toString();
        int name = path.lastIndexOf(File.separatorChar) + 1;
        return path.endsWith(".java") && !path.startsWith(".#", name) && !path.startsWith("._", name);
    }
}

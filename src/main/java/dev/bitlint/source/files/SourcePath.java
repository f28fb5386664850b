package dev.bitlint.source.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the file that declares a type, reading no more folders and files than that takes. Thread-safe. */
public final class SourcePath {
    private final SourceFiles files;
    private final ClassPath classPath;
    private final FileIndex index;
    private final Set<Root> given = new HashSet<>();
    private final Map<String, Set<Root>> rootsByPackage = new HashMap<>();
    private final Set<String> packagesAboveRoots = new HashSet<>();
    private final Map<String, List<Folder>> folders = new ConcurrentHashMap<>();

    /** Takes the roots of the scanned files, and the folders that the user gave as further roots. */
    public SourcePath(SourceFiles files, ClassPath classPath, Collection<Root> scanned, List<Path> further) {
        this.files = files;
        this.classPath = classPath;
        further.forEach(folder -> given.add(new Root(folder, "")));
        given.forEach(this::add);
        scanned.forEach(this::add);
        Set<Root> roots = new HashSet<>(scanned);
        roots.addAll(given);
        index = new FileIndex(this, files, roots);
    }

    private void add(Root root) {
        rootsByPackage
                .computeIfAbsent(root.packageName(), name -> new HashSet<>())
                .add(root);
        for (String name = root.packageName(); !name.isEmpty(); name = DottedNames.qualifier(name)) {
            packagesAboveRoots.add(name);
        }
    }

    /**
     * The files whose code has a name, by path: any of the asking file's root, and those of other roots that are in its
     * package or import from it. A file that is broken, or hidden by another of its name, is left out.
     */
    public List<SourceFile> filesMentioning(SourceFile from, String name) {
        return index.mentioning(from, name);
    }

    /** Those that code under another root can take in, which may mean other files by their types' names. */
    public List<SourceFile> filesMentioning(SourceFile from, String name, Root reader) {
        List<SourceFile> found = filesMentioning(from, name);
        return reader.equals(from.root())
                ? found
                : found.stream()
                        .filter(file -> file.equals(from) || index.isVisible(file, reader))
                        .toList();
    }

    public ClassPath classPath() {
        return classPath;
    }

    public boolean isPackage(String name) {
        return packagesAboveRoots.contains(name) || !folders(name).isEmpty();
    }

    /** The file that code under a root means by a top-level type's name. */
    @Nullable
    public SourceFile find(Root from, String packageName, String type) {
        files.sources().lookedUp(from, packageName, type);
        // Every file asks its own package for String, and for the first part of any qualified name.
        boolean mayBeElsewhere = !Character.isLowerCase(type.charAt(0)) && !classPath.isInJavaLang(type);
        for (Folder folder : visibleFolders(from, packageName)) {
            SourceFile file = folder.named(type);
            if (file == null && mayBeElsewhere) {
                file = folder.declaring(type);
            }
            if (file != null) {
                return file;
            }
        }
        return null;
    }

    List<Folder> visibleFolders(Root from, String packageName) {
        List<Folder> all = folders(packageName);
        if (all.size() <= 1 && !packageName.isEmpty()) {
            return all;
        }
        // Loose files in different folders have nothing to do with each other.
        return all.stream()
                .filter(folder -> !packageName.isEmpty() || folder.root.equals(from) || given.contains(folder.root))
                .sorted(Comparator.comparing((Folder folder) -> !folder.root.equals(from))
                        .thenComparingInt(folder -> -from.nearness(folder.root))
                        .thenComparing(folder -> folder.root.folder()))
                .toList();
    }

    private List<Folder> folders(String packageName) {
        List<Folder> known = folders.get(packageName);
        if (known != null) {
            return known;
        }
        List<Folder> found = new ArrayList<>();
        if (!packageName.isEmpty()) {
            for (Folder parent : folders(DottedNames.qualifier(packageName))) {
                parent.child(DottedNames.last(packageName))
                        .ifPresent(path -> found.add(new Folder(path, parent.root, packageName, files)));
            }
        }
        for (Root root : rootsByPackage.getOrDefault(packageName, Set.of())) {
            found.add(new Folder(root.folder(), root, packageName, files));
        }
        return Objects.requireNonNullElse(folders.putIfAbsent(packageName, found), found);
    }
}

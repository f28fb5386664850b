package dev.bitlint.source.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The folder that holds one root's share of a package. */
final class Folder {
    final Root root;
    private final String packageName;

    private final Map<String, Path> children = new HashMap<>();
    private final Map<String, SourceFile> byName = new HashMap<>();
    private final List<SourceFile> javaFiles = new ArrayList<>();
    private @Nullable Map<String, SourceFile> byDeclaredType;

    Folder(Path path, Root root, String packageName, SourceFiles files) {
        this.root = root;
        this.packageName = packageName;

        Listing listing = files.sources().list(path);
        for (Path entry : listing.javaFiles()) {
            SourceFile file = files.at(entry);
            String name = file.name();
            javaFiles.add(file);
            byName.put(name.substring(0, name.lastIndexOf('.')), file);
        }
        listing.folders().forEach(folder -> children.put(String.valueOf(folder.getFileName()), folder));
    }

    Optional<Path> child(String name) {
        return Optional.ofNullable(children.get(name));
    }

    /** The file that declares the type and is named after it. */
    @Nullable
    SourceFile named(String type) {
        SourceFile file = byName.get(type);
        return file != null && file.typesIn(packageName).contains(type) ? file : null;
    }

    /** The first file that declares the type. This reads the whole folder. */
    synchronized @Nullable SourceFile declaring(String type) {
        if (byDeclaredType == null) {
            byDeclaredType = new HashMap<>();
            javaFiles.sort(Comparator.comparing(SourceFile::path));
            for (SourceFile file : javaFiles) {
                for (String declared : file.typesIn(packageName)) {
                    byDeclaredType.putIfAbsent(declared, file);
                }
            }
        }
        return byDeclaredType.get(type);
    }
}

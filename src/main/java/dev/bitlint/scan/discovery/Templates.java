package dev.bitlint.scan.discovery;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Knows the folders whose files a build copies or fills in, and does not compile as they stand. */
public final class Templates {
    private static final Set<String> IN_SOURCE_SET =
            Set.of("resources", "resources-filtered", "filtered-resources", "java-templates", "templates");

    private Templates() {}

    /** Whether a file lies in such a folder. Naming the folder, or anything in it, asks for its files as sources. */
    public static boolean isResource(Path file, List<Path> named) {
        for (Path path = file; path != null && !named.contains(path); path = path.getParent()) {
            if (holdsResources(path) && !Folders.isPackageOf(path, file)) {
                return true;
            }
        }
        return false;
    }

    private static boolean holdsResources(Path folder) {
        String name = String.valueOf(folder.getFileName());
        Path parent = folder.getParent();
        return name.equals("archetype-resources")
                || (IN_SOURCE_SET.contains(name) && parent != null && isSourceSet(parent));
    }

    /** As {@code src/main} or {@code src/integrationTest}, but not a package in a plain {@code src} folder. */
    private static boolean isSourceSet(Path folder) {
        Path src = folder.getParent();
        return src != null
                && src.endsWith("src")
                && (folder.endsWith("main")
                        || folder.endsWith("test")
                        || Files.isDirectory(folder.resolve("java"))
                        || Files.isDirectory(src.resolve("main/java")));
    }
}

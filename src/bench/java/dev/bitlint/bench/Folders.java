package dev.bitlint.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Folders of Java sources. */
final class Folders {
    private Folders() {}

    static List<Path> javaFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        }
    }

    static long lines(Path file) throws IOException {
        return Files.readAllLines(file, ISO_8859_1).size();
    }

    /** For example {@code 3 files, 1,200 lines}. */
    static String size(Path path) throws IOException {
        List<Path> files = javaFiles(path);
        long lines = 0;
        for (Path file : files) {
            lines += lines(file);
        }
        return String.format(
                Locale.ROOT, files.size() == 1 ? "%2$,d lines" : "%,d files, %,d lines", files.size(), lines);
    }

    static void copy(List<Path> files, Path from, Path to) throws IOException {
        for (Path file : files) {
            Path target = to.resolve(from.relativize(file).toString());
            Files.createDirectories(target.getParent());
            Files.copy(file, target);
        }
    }

    /** The folder appears only once it is complete. */
    static void unpack(Path archive, Path folder) throws IOException {
        Path partial = fresh(folder.resolveSibling(folder.getFileName() + ".partial"));
        try (FileSystem zip = FileSystems.newFileSystem(archive)) {
            copy(javaFiles(zip.getPath("/")), zip.getPath("/"), partial);
        }
        Files.move(partial, folder);
    }

    /** The folder, emptied or created. */
    static Path fresh(Path folder) throws IOException {
        delete(folder);
        return Files.createDirectories(folder);
    }

    static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}

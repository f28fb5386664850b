package dev.bitlint.scan.discovery;

import dev.bitlint.source.text.Lexer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds the source roots of files that a scan passes over. Their constants and helpers must still be seen, or an exclude or
 * {@code --since} would change the findings of other files.
 */
final class SourceRoots {
    private static final int LONGEST_HEADER = 1 << 15;

    private SourceRoots() {}

    /** Reads one file for each root, and one for each folder that lies in none. */
    static Set<Path> of(List<JavaFile> files, Charset encoding) {
        Set<Path> roots = new TreeSet<>();
        Set<Path> seen = new HashSet<>();
        for (JavaFile file : files) {
            Path folder = Objects.requireNonNull(file.path().getParent());
            if (!file.path().endsWith("module-info.java")
                    && seen.add(folder)
                    && roots.stream().noneMatch(folder::startsWith)) {
                rootOf(folder, packageOf(file.path(), encoding)).ifPresent(roots::add);
            }
        }
        return roots;
    }

    private static Optional<Path> rootOf(Path folder, List<String> packageNames) {
        Path root = folder;
        for (int last = packageNames.size() - 1; last >= 0 && root != null; last--) {
            root = packageNames.get(last).equals(String.valueOf(root.getFileName())) ? root.getParent() : null;
        }
        return packageNames.isEmpty() ? Optional.empty() : Optional.ofNullable(root);
    }

    /** The parts of the file's package name: none if it has none, or cannot be read. */
    static List<String> packageOf(Path file, Charset encoding) {
        List<String> names = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file)) {
            Lexer tokens = new Lexer(new String(in.readNBytes(LONGEST_HEADER), encoding));
            boolean inName = false;
            while (tokens.advance() && tokens.separator() != ';') {
                if (inName && !tokens.isComment() && tokens.separator() != '.') {
                    names.add(tokens.text());
                }
                inName |= tokens.text().equals("package");
            }
        } catch (IOException unreadable) {
            return List.of();
        }
        return names;
    }
}

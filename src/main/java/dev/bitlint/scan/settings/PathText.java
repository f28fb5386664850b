package dev.bitlint.scan.settings;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Paths as reports, baselines and git spell them. */
public final class PathText {
    private PathText() {}

    /** A path without its symlinks. Its last names need not exist, as with a file that is only staged or piped in. */
    public static Path real(Path path) throws IOException {
        Path parent = path.getParent();
        return Files.exists(path) || parent == null
                ? path.toRealPath()
                : real(parent).resolve(path.getFileName()).normalize();
    }

    /** The way from {@code base} to {@code file}, both absolute, with {@code /}. */
    public static String relative(Path base, Path file) {
        Path root = Objects.requireNonNull(file.getRoot());
        Path way = root.equals(base.getRoot()) ? base.relativize(file) : file;
        String text = way.toString();
        if (text.indexOf('\uFFFD') >= 0) {
            // In the POSIX locale a Path holds a name's bytes, but only its URI gives them up.
            return root.resolve(way).toUri().getPath().substring(1);
        }
        return text.replace(File.separatorChar, '/');
    }
}

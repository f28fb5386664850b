package dev.bitlint.scan;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;

/** Paths as reports, baselines and git spell them. */
public final class PathText {
    private PathText() {}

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

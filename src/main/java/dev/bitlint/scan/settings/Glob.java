package dev.bitlint.scan.settings;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;

/**
 * A pattern that matches a file or a folder above it. As in .gitignore, one with no inner slash matches at any depth, and
 * two stars between slashes may stand for no folder at all.
 */
public final class Glob {
    private final PathMatcher matcher;
    private final List<Path> roots;
    private final boolean mayBeAbsolute;

    /** The pattern may start from any of the roots. */
    public Glob(String pattern, List<Path> roots) {
        this.roots = roots;
        String glob = pattern.strip().replace('\\', '/').replaceFirst("/$", "");
        mayBeAbsolute = glob.startsWith("/");
        String depth = glob.startsWith("**/") || !glob.contains("/") ? "{,**/}" : "";
        String body = glob.replaceFirst("^(\\*\\*|\\.)?/", "").replaceAll("/\\*\\*/(?![^{]*})", "{/,/**/}");
        try {
            matcher = FileSystems.getDefault().getPathMatcher("glob:" + depth + body + "{,/**}");
        } catch (PatternSyntaxException e) {
            throw new ScanException("`" + pattern + "` is not a glob: check its brackets");
        }
    }

    public static List<Glob> all(List<String> patterns, List<Path> roots) {
        List<Glob> globs = new ArrayList<>();
        for (String pattern : patterns) {
            globs.add(new Glob(pattern, roots));
        }
        return globs;
    }

    public static boolean anyMatches(List<Glob> globs, Path file) {
        for (Glob glob : globs) {
            if (glob.matches(file)) {
                return true;
            }
        }
        return false;
    }

    private boolean matches(Path file) {
        for (Path root : roots) {
            if (file.startsWith(root) && matcher.matches(root.relativize(file))) {
                return true;
            }
        }
        return mayBeAbsolute && matcher.matches(file.subpath(0, file.getNameCount()));
    }
}

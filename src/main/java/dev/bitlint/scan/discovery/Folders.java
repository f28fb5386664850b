package dev.bitlint.scan.discovery;

import dev.bitlint.scan.settings.PathText;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a build's own folders from packages and modules that merely share their names. */
public final class Folders {
    /** Never entered: they hold no code of the project, and can be huge. */
    private static final Set<String> TOOL_DATA =
            Set.of(".git", ".hg", ".svn", ".gradle", ".idea", ".m2", "node_modules");

    private static final List<String> GRADLE =
            List.of("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts");
    private static final List<String> BAZEL = List.of("MODULE.bazel", "WORKSPACE", "WORKSPACE.bazel");
    private static final List<String> MAVEN_OR_SBT = List.of("pom.xml", "build.sbt");
    private static final List<String> PRODUCTS =
            List.of("classes", "generated", "generated-sources", "generated-test-sources");
    private static final Pattern GENERATED_ROOT =
            Pattern.compile("(.*/)?(generated(-test)?-sources|src-gen|src/((main|test)/)?generated)(/.*)?");

    private Folders() {}

    /** Whether a source root, given from its module, is one that generators fill by convention. */
    public static boolean isGeneratedRoot(String root) {
        return GENERATED_ROOT.matcher(root).matches();
    }

    static boolean holdsBuildFile(Path folder) {
        return holdsAny(folder, MAVEN_OR_SBT) || holdsAny(folder, GRADLE);
    }

    static boolean isToolData(Path folder) {
        return TOOL_DATA.contains(name(folder));
    }

    /** Whether a build tool's file stands beside a folder of the name that it writes to, or its products lie inside. */
    static boolean looksLikeBuildOutput(Path folder) {
        String name = name(folder);
        Path parent = folder.getParent();
        if (parent == null) {
            return false;
        }
        boolean written = switch (name) {
            case "target" -> holdsAny(parent, MAVEN_OR_SBT) || holdsAny(folder, PRODUCTS);
            case "build" ->
                holdsAny(parent, GRADLE) || holdsAny(parent, List.of("build.xml")) || holdsAny(folder, PRODUCTS);
            case "out" -> holdsAny(parent, List.of(".idea")) && holdsAny(folder, List.of("production", "test"));
            default -> name.startsWith("bazel-") && Files.isSymbolicLink(folder) && holdsAny(parent, BAZEL);
        };
        boolean isModule = written
                && !name.startsWith("bazel-")
                && (holdsBuildFile(folder) || holdsAny(folder, List.of("src/main/java")));
        return written && !isModule;
    }

    static boolean looksGenerated(Path folder) {
        String name = name(folder);
        int names = folder.getNameCount();
        return (name.startsWith("generated") || name.equals("src-gen"))
                && isGeneratedRoot(
                        folder.subpath(Math.max(0, names - 3), names).toString().replace(File.separatorChar, '/'));
    }

    /** Whether {@code folder} is part of the package that {@code file}, somewhere below it, declares. */
    static boolean isPackageOf(Path folder, Path file) {
        String tail = "/"
                + PathText.relative(
                        Objects.requireNonNull(folder.getParent()), Objects.requireNonNull(file.getParent()));
        return !tail.contains("-")
                && ("/" + String.join("/", SourceRoots.packageOf(file, StandardCharsets.UTF_8))).endsWith(tail);
    }

    private static boolean holdsAny(Path folder, List<String> names) {
        for (String name : names) {
            if (Files.exists(folder.resolve(name))) {
                return true;
            }
        }
        return false;
    }

    private static String name(Path folder) {
        return String.valueOf(folder.getFileName());
    }
}

package dev.bitlint.scan.discovery;

import dev.bitlint.finding.Problem;
import dev.bitlint.scan.git.Changes;
import dev.bitlint.scan.git.Ignored;
import dev.bitlint.scan.settings.Glob;
import dev.bitlint.scan.settings.PathText;
import dev.bitlint.scan.settings.Settings;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files to analyse, and a count of those that are left out. */
public final class Selection {
    private final List<JavaFile> chosen = new ArrayList<>();
    private final List<JavaFile> unchanged = new ArrayList<>();
    private final List<JavaFile> passedOver = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private int excluded;
    private int ignored;
    private int generated;
    private int buildOutput;

    private final Ignored git = new Ignored();
    private final Settings.FileChoice choice;
    private final @Nullable Set<Path> focus;
    private final List<Path> generatedRoots;
    private final List<Glob> includes;
    private final List<Glob> excludes;
    private final Predicate<Path> configuredExcludes;

    public Selection(Walk walk, Settings settings, Predicate<Path> configuredExcludes, @Nullable Changes changes) {
        choice = settings.files();
        focus = settings.focus();
        generatedRoots = settings.absolute(choice.generatedRoots());
        List<Path> roots = new ArrayList<>(List.of(settings.workingDirectory()));
        roots.addAll(settings.absolute(choice.globRoots()));
        includes = Glob.all(choice.includes(), roots);
        excludes = Glob.all(choice.excludes(), roots);
        this.configuredExcludes = configuredExcludes;
        sort(walk, changes, settings.workingDirectory());
    }

    public List<JavaFile> chosen() {
        return chosen;
    }

    /** Those that would be chosen if git showed a change in them. */
    public List<JavaFile> unchanged() {
        return unchanged;
    }

    /** The roots of all other files, whose constants and helpers still count. */
    public Set<Path> sourceRootsBesides(Set<Path> analysed, Charset encoding) {
        List<JavaFile> others = new ArrayList<>(passedOver);
        for (List<JavaFile> files : List.of(chosen, unchanged)) {
            for (JavaFile file : files) {
                if (!analysed.contains(file.path())) {
                    others.add(file);
                }
            }
        }
        return SourceRoots.of(others, encoding);
    }

    public List<Problem> problems() {
        return problems;
    }

    public int excluded() {
        return excluded;
    }

    public int ignored() {
        return ignored;
    }

    public int generated() {
        return generated;
    }

    public int buildOutput() {
        return buildOutput;
    }

    private void sort(Walk walk, @Nullable Changes changes, Path workingDirectory) {
        Set<Path> supplied = walk.supplied();
        for (JavaFile file : walk.files()) {
            if (choice.foreign().contains(file.path())) {
                passedOver.add(file);
                continue;
            }
            JavaFile.Origin origin = origin(file);
            if (origin == JavaFile.Origin.BUILD_OUTPUT) {
                buildOutput++;
            } else if (origin == JavaFile.Origin.GENERATED) {
                generated++;
            } else if (isExcluded(file.path())) {
                excluded++;
            } else if (isInFocus(file) && isIgnored(file, walk)) {
                ignored++;
            } else if (isInFocus(file)) {
                boolean counts = changes == null || supplied.contains(file.real()) || changes.touch(file.real());
                (counts ? chosen : unchanged).add(file);
                continue;
            }
            passedOver.add(file);
        }
        for (Map.Entry<Path, String> entry : walk.unreadable().entrySet()) {
            if (focus == null && !matchesExclude(entry.getKey())) {
                problems.add(new Problem(PathText.relative(workingDirectory, entry.getKey()), entry.getValue()));
            }
        }
    }

    private JavaFile.Origin origin(JavaFile file) {
        if (choice.includeGenerated()) {
            return JavaFile.Origin.SOURCE;
        }
        for (Path root : generatedRoots) {
            if (file.path().startsWith(root)) {
                return JavaFile.Origin.GENERATED;
            }
        }
        return file.origin();
    }

    /** Naming an ignored file or folder, or one inside it, asks for it. */
    private boolean isIgnored(JavaFile file, Walk walk) {
        if (choice.includeGenerated() || walk.isNamed(file.real())) {
            return false;
        }
        Path top = git.partOf(file.real()).orElse(null);
        return top != null
                && Stream.iterate(file.real(), part -> part != null && part.startsWith(top), Path::getParent)
                        .noneMatch(walk::isNamed);
    }

    private boolean isInFocus(JavaFile file) {
        return focus == null || focus.contains(file.path()) || focus.contains(file.real());
    }

    private boolean isExcluded(Path file) {
        return (!includes.isEmpty() && !Glob.anyMatches(includes, file)) || matchesExclude(file);
    }

    private boolean matchesExclude(Path path) {
        return Glob.anyMatches(excludes, path) || configuredExcludes.test(path);
    }
}

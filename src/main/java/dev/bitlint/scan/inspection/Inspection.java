package dev.bitlint.scan.inspection;

import dev.bitlint.api.Rule;
import dev.bitlint.finding.FileResult;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Problem;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.scan.config.ActiveRules;
import dev.bitlint.scan.config.Configuration;
import dev.bitlint.scan.config.Configurations;
import dev.bitlint.scan.discovery.JavaFile;
import dev.bitlint.scan.discovery.Selection;
import dev.bitlint.scan.discovery.Templates;
import dev.bitlint.scan.discovery.Walk;
import dev.bitlint.scan.engine.Engine;
import dev.bitlint.scan.engine.EngineOptions;
import dev.bitlint.scan.git.Changes;
import dev.bitlint.scan.marks.Marks;
import dev.bitlint.scan.settings.PathText;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One pass of the engine over the chosen files, each with its own rules, and with suppressions applied. */
public final class Inspection {
    /**
     * A file that was analysed. Its text is kept only if it has findings.
     *
     * @param findings with the severities that their rules gave them, whatever the configuration says
     */
    public record Inspected(
            JavaFile file,
            String text,
            List<Finding> findings,
            int unknownOperands,
            Charset encoding,
            Configuration.Levels levels,
            ActiveRules rules) {}

    /** All that the files of one run of the engine have in common. */
    private record Group(List<Rule> rules, Charset encoding, Contracts contracts) {}

    private final Settings settings;
    private final Configurations configurations;
    private final Selection selection;
    private final List<Path> roots;
    private final @Nullable Changes changes;
    private final List<Inspected> files = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private int done;
    private int generated;
    private int templates;
    private int suppressed;

    public Inspection(Settings settings, Map<Path, String> overlay) {
        this.settings = settings;
        configurations = new Configurations(settings);
        Walk walk = new Walk(settings.workingDirectory(), settings.paths(), overlay.keySet());
        if (walk.isEmpty()) {
            throw new ScanException("no Java file in "
                    + settings.paths().stream().map(Path::toString).collect(Collectors.joining(", ")));
        }
        roots = walk.roots();
        changes = settings.since() == null ? null : new Changes(settings.since(), roots);
        selection = new Selection(walk, settings, configurations::excludes, changes);
        problems.addAll(selection.problems());
        // One rule's finding can displace another's, so a file is analysed with no rule that is off for it.
        Map<Group, Map<Path, JavaFile>> groups = new LinkedHashMap<>();
        for (JavaFile file : selection.chosen()) {
            Path path = file.path();
            groups.computeIfAbsent(
                            new Group(
                                    configurations.rules(path).running(),
                                    configurations.encoding(path),
                                    configurations.of(path).contracts()),
                            unused -> new LinkedHashMap<>())
                    .put(file.path(), file);
        }
        // A text that is supplied for a file holds for every way to it.
        Map<Path, String> texts = new HashMap<>(overlay);
        for (JavaFile file : overlay.isEmpty() ? List.<JavaFile>of() : walk.files()) {
            texts.computeIfAbsent(file.path(), path -> overlay.get(file.real()));
        }
        groups.forEach((common, group) -> analyse(common, group, texts));
        files.sort(Comparator.comparing(inspected -> inspected.file().path()));
    }

    private void analyse(Group common, Map<Path, JavaFile> group, Map<Path, String> texts) {
        Map<Path, JavaFile> waiting = new LinkedHashMap<>(group);
        try {
            Engine.analyse(
                    List.copyOf(group.keySet()),
                    texts,
                    engineOptions(group.keySet(), common),
                    common.rules(),
                    result -> accept(Objects.requireNonNull(waiting.remove(result.file())), result));
        } catch (RuntimeException | AssertionError | LinkageError crash) {
            // The gate tries the predicates of all subscriptions before any file has its turn.
            String message = settings.catalog().blame(crash).orElse(null);
            if (message == null) {
                throw crash;
            }
            for (JavaFile file : waiting.values()) {
                String path = PathText.relative(settings.workingDirectory(), file.path());
                accept(file, new FileResult(file.path(), path, "", List.of(), 0, new Problem(path, message), crash));
            }
        }
    }

    private EngineOptions engineOptions(Set<Path> analysed, Group common) {
        List<Path> sourceRoots = settings.absolute(settings.sourceRoots());
        sourceRoots.addAll(selection.sourceRootsBesides(analysed, common.encoding()));
        return new EngineOptions(
                common.encoding(),
                settings.release(),
                settings.absolute(settings.classPath()),
                sourceRoots,
                settings.threads(),
                true,
                settings.workingDirectory(),
                common.contracts());
    }

    private void accept(JavaFile file, FileResult result) {
        if (settings.progress().isCancelled()) {
            throw new CancellationException();
        }
        Marks marks = new Marks(result, !settings.files().includeGenerated());
        if (marks.isWhollyGenerated()) {
            generated++;
        } else if (isTemplate(file, result)) {
            templates++;
        } else if (result.problem() != null) {
            problems.add(Optional.ofNullable(result.cause())
                    .flatMap(settings.catalog()::blame)
                    .map(message -> new Problem(result.path(), message))
                    .orElse(result.problem()));
            if (result.cause() != null) {
                settings.progress().crashed(result.path(), result.cause());
            }
        } else {
            ActiveRules rules = configurations.rules(file.path());
            Marks.Filtered outcome = marks.apply(settings.catalog(), rules.runningIds());
            suppressed += outcome.suppressed();
            List<Finding> findings = new ArrayList<>();
            for (Finding finding : outcome.shown()) {
                if (rules.reported().contains(finding.rule())) {
                    findings.add(finding);
                }
            }
            String text = findings.isEmpty() ? "" : result.text();
            files.add(new Inspected(
                    file,
                    text,
                    findings,
                    result.unknownOperands(),
                    configurations.encoding(file.path()),
                    configurations.of(file.path()).levelsFor(file.path()),
                    rules));
        }
        settings.progress().advanced(++done, selection.chosen().size());
    }

    /** A resource that is valid Java is analysed like any other file, since some build may compile it. */
    private boolean isTemplate(JavaFile file, FileResult result) {
        return result.problem() != null
                && result.cause() == null
                && Files.isReadable(file.path())
                && Templates.isResource(file.path(), roots);
    }

    /** Sorted by path. */
    public List<Inspected> files() {
        return files;
    }

    public List<Path> roots() {
        return roots;
    }

    public @Nullable Changes changes() {
        return changes;
    }

    public ScanResult result(List<Finding> findings, Collection<Path> baselines, int inBaseline, int staleEntries) {
        List<String> settingsFiles = new ArrayList<>();
        for (Collection<Path> paths : List.of(configurations.applied(), baselines)) {
            for (Path path : new TreeSet<>(paths)) {
                settingsFiles.add(PathText.relative(settings.workingDirectory(), path));
            }
        }
        return new ScanResult(
                findings.isEmpty()
                        ? List.of()
                        : findings.stream().sorted(Finding.BY_POSITION).toList(),
                problems.isEmpty()
                        ? List.of()
                        : problems.stream()
                                .sorted(Comparator.comparing(Problem::path))
                                .toList(),
                done - generated - templates,
                new ScanResult.LeftOut(
                        selection.excluded(),
                        selection.ignored(),
                        selection.generated() + generated,
                        selection.buildOutput(),
                        templates,
                        suppressed,
                        inBaseline,
                        staleEntries),
                files.stream().mapToInt(Inspected::unknownOperands).sum(),
                settingsFiles);
    }
}

package dev.bitlint.scan.inspection;

import dev.bitlint.api.Rule;
import dev.bitlint.finding.FileResult;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Problem;
import dev.bitlint.finding.Region;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.scan.cache.Forecast;
import dev.bitlint.scan.cache.Results;
import dev.bitlint.scan.cache.Task;
import dev.bitlint.scan.cache.Verdict;
import dev.bitlint.scan.config.ActiveRules;
import dev.bitlint.scan.config.Configuration;
import dev.bitlint.scan.config.Configurations;
import dev.bitlint.scan.discovery.JavaFile;
import dev.bitlint.scan.discovery.Selection;
import dev.bitlint.scan.discovery.Templates;
import dev.bitlint.scan.discovery.Walk;
import dev.bitlint.scan.engine.EngineOptions;
import dev.bitlint.scan.git.Changes;
import dev.bitlint.scan.marks.Marks;
import dev.bitlint.scan.settings.PathText;
import dev.bitlint.scan.settings.ProjectFiles;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import dev.bitlint.source.files.Disk;
import dev.bitlint.source.files.Root;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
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
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One pass of the engine over the chosen files, each with its own rules, and with suppressions applied. */
public final class Inspection {
    /**
     * A file that was analysed.
     *
     * @param source gives its text, or none if it has no findings
     * @param findings with the severities that their rules gave them, whatever the configuration says
     */
    public record Inspected(
            JavaFile file,
            Supplier<String> source,
            List<Finding> findings,
            int unknownOperands,
            Charset encoding,
            Configuration.Levels levels,
            ActiveRules rules) {
        public String text() {
            return source.get();
        }
    }

    /** All that the files of one run of the engine have in common. */
    private record Group(List<Rule> rules, Charset encoding, Contracts contracts) {}

    private final Settings settings;
    private final Configurations configurations;
    private final Selection selection;
    private final List<Path> roots;
    private final @Nullable Since since;
    private final int total;
    private final List<Inspected> files = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private int done;
    private int scanned;
    private int generated;
    private int templates;
    private int suppressed;

    public Inspection(Settings settings, Map<Path, String> overlay, Results results) {
        this.settings = settings;
        configurations = new Configurations(settings);
        Walk walk = new Walk(settings.workingDirectory(), settings.paths(), overlay.keySet(), new Forecast(settings));
        // A hook runs on every commit, also before the first Java file and after the last.
        if (walk.isEmpty() && settings.focus() == null) {
            throw new ScanException("no Java file in "
                    + settings.paths().stream().map(Path::toString).collect(Collectors.joining(", ")));
        }
        roots = walk.roots();
        Changes changes = settings.since() == null ? null : new Changes(settings.since(), roots);
        selection = new Selection(walk, settings, configurations::excludes, changes);
        problems.addAll(selection.problems());
        since = changes == null ? null : new Since(changes, selection.chosen(), walk.files());
        List<JavaFile> analysed = new ArrayList<>(selection.chosen());
        if (changes != null && changes.touchSources()) {
            analysed.addAll(selection.unchanged());
        }
        total = analysed.size();
        // One rule's finding can displace another's, so a file is analysed with no rule that is off for it.
        Map<Group, Map<Path, JavaFile>> groups = new LinkedHashMap<>();
        for (JavaFile file : analysed) {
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
        groups.forEach((common, group) -> analyse(common, group, texts, results));
        files.sort(Comparator.comparing(inspected -> inspected.file().path()));
    }

    private void analyse(Group common, Map<Path, JavaFile> group, Map<Path, String> texts, Results results) {
        Map<Path, JavaFile> waiting = new HashMap<>(group);
        Task task = taskOf(common, List.copyOf(group.keySet()), engineOptions(group.keySet(), common), texts);
        List<Inspected> inspected = new ArrayList<>();
        try {
            Set<Root> sourceRoots = results.analyse(task, settings, (path, verdict, text, cause) -> {
                JavaFile file = Objects.requireNonNull(waiting.remove(path));
                if (count(file, verdict, cause)) {
                    inspected.add(inspected(file, verdict, text));
                }
            });
            if (since != null) {
                since.compare(inspected, task, sourceRoots, results);
            }
        } catch (RuntimeException | AssertionError | LinkageError crash) {
            // The gate tries the predicates of all subscriptions before any file has its turn.
            String message = settings.catalog().blame(crash).orElse(null);
            if (message == null) {
                throw crash;
            }
            for (JavaFile file : waiting.values()) {
                String path = PathText.relative(settings.workingDirectory(), file.path());
                count(file, new Verdict(List.of(), 0, 0, false, new Problem(path, message)), crash);
            }
        }
        for (Inspected file : inspected) {
            if (since == null || since.isTouched(file.file())) {
                files.add(file);
            } else if (since.hasBroughtAboutAny(file.file())) {
                files.add(file);
                scanned++;
            }
        }
    }

    private Task taskOf(Group common, List<Path> paths, EngineOptions options, Map<Path, String> texts) {
        boolean skipsGenerated = !settings.files().includeGenerated();
        Set<String> running = configurations.rules(paths.get(0)).runningIds();
        String identity = String.join(
                "\n",
                Boolean.toString(skipsGenerated),
                settings.catalog().ids().toString(),
                common.contracts().equals(Contracts.shipped()) ? "" : configurationOf(paths.get(0)));
        return new Task(
                paths,
                new Disk(common.encoding(), texts, Set.of()),
                Set.of(),
                options,
                common.rules(),
                identity,
                result -> judge(result, new Marks(result, skipsGenerated), running),
                settings.progress()::isCancelled);
    }

    /** Tells one set of contracts from another: which file applies, and the text of all that it may extend. */
    private String configurationOf(Path file) {
        StringBuilder text =
                new StringBuilder(new ProjectFiles(settings).configs(file).toString());
        for (Path applied : new TreeSet<>(configurations.applied())) {
            try {
                text.append('\0')
                        .append(applied)
                        .append('\0')
                        .append(Files.readString(applied, StandardCharsets.ISO_8859_1));
            } catch (IOException e) {
                throw new ScanException("cannot read " + applied, e);
            }
        }
        return text.toString();
    }

    private Verdict judge(FileResult result, Marks marks, Set<String> running) {
        if (marks.isWhollyGenerated() || result.problem() != null) {
            return new Verdict(List.of(), 0, 0, marks.isWhollyGenerated(), result.problem());
        }
        Marks.Filtered outcome = marks.apply(settings.catalog(), running);
        return new Verdict(outcome.shown(), outcome.suppressed(), result.unknownOperands(), false, null);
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

    /** Enters a file in the summary, unless it is analysed only for what other files did to it. Says whether it was analysed. */
    private boolean count(JavaFile file, Verdict verdict, @Nullable Throwable cause) {
        Problem problem = verdict.problem();
        settings.progress().advanced(++done, total);
        if (since != null && !since.isTouched(file)) {
            return !verdict.findings().isEmpty();
        } else if (verdict.isGenerated()) {
            generated++;
            return false;
        } else if (problem != null && cause == null && isTemplate(file)) {
            templates++;
            return false;
        }
        scanned++;
        suppressed += verdict.suppressed();
        if (problem != null) {
            problems.add(Optional.ofNullable(cause)
                    .flatMap(settings.catalog()::blame)
                    .map(message -> new Problem(problem.path(), message))
                    .orElse(problem));
            if (cause != null) {
                settings.progress().crashed(problem.path(), cause);
            }
        }
        return problem == null;
    }

    /** A resource that is valid Java is analysed like any other file, since some build may compile it. */
    private boolean isTemplate(JavaFile file) {
        return Files.isReadable(file.path()) && Templates.isResource(file.path(), roots);
    }

    private Inspected inspected(JavaFile file, Verdict verdict, Supplier<String> text) {
        ActiveRules rules = configurations.rules(file.path());
        List<Finding> findings = new ArrayList<>(verdict.findings().size());
        for (Finding finding : verdict.findings()) {
            if (rules.reported().contains(finding.rule())) {
                findings.add(finding);
            }
        }
        return new Inspected(
                file,
                findings.isEmpty() ? () -> "" : text,
                findings,
                verdict.unknownOperands(),
                configurations.encoding(file.path()),
                configurations.of(file.path()).levelsFor(file.path()),
                rules);
    }

    /** Sorted by path. */
    public List<Inspected> files() {
        return files;
    }

    public List<Path> roots() {
        return roots;
    }

    /** Which of a file's findings are new since the ref in the settings: all, if there is none. */
    public Predicate<Region> newIn(Inspected file) {
        return since == null ? region -> true : since.newIn(file);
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
                scanned,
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

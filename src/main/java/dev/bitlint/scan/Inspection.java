package dev.bitlint.scan;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Problem;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.scan.config.ActiveRules;
import dev.bitlint.scan.config.Configuration;
import dev.bitlint.scan.discovery.JavaFile;
import dev.bitlint.scan.discovery.Selection;
import dev.bitlint.scan.discovery.Walk;
import dev.bitlint.scan.git.Changes;
import dev.bitlint.scan.marks.Marks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One pass of the engine over the chosen files, with configuration and suppressions applied. */
public final class Inspection {
    /** A file that was analysed. Its text is kept only if it has findings. */
    public record Inspected(JavaFile file, String text, List<Finding> findings) {}

    private final Settings settings;
    private final Configuration configuration;
    private final ActiveRules rules;
    private final Selection selection;
    private final List<Path> roots;
    private final @Nullable Changes changes;
    private final Map<Path, JavaFile> chosen = new LinkedHashMap<>();
    private final List<Inspected> files = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private int done;
    private int generated;
    private int suppressed;

    Inspection(Settings settings, Map<Path, String> overlay) {
        this.settings = settings;
        configuration = Configuration.of(settings);
        rules = ActiveRules.of(settings.rules(), configuration);
        Walk walk = new Walk(settings.workingDirectory(), settings.paths());
        if (walk.isEmpty()) {
            throw new ScanException("no Java file in "
                    + settings.paths().stream().map(Path::toString).collect(Collectors.joining(", ")));
        }
        roots = walk.roots();
        changes = settings.since() == null ? null : new Changes(settings.since(), roots);
        selection = new Selection(walk, settings, configuration.excludes(), changes);
        problems.addAll(selection.problems());
        for (JavaFile file : selection.chosen()) {
            chosen.put(file.path(), file);
        }
        if (!chosen.isEmpty()) {
            Engine.analyse(List.copyOf(chosen.keySet()), overlay, engineOptions(), rules.running(), this::accept);
        }
    }

    private EngineOptions engineOptions() {
        List<Path> sourceRoots = settings.absolute(settings.sourceRoots());
        sourceRoots.addAll(selection.otherSourceRoots(settings.encoding()));
        return new EngineOptions(
                settings.encoding(),
                settings.release(),
                settings.absolute(settings.classPath()),
                sourceRoots,
                settings.threads(),
                true,
                settings.workingDirectory());
    }

    private void accept(FileResult result) {
        Marks marks = new Marks(result, !settings.files().includeGenerated());
        if (marks.isWhollyGenerated()) {
            generated++;
        } else if (result.problem() != null) {
            problems.add(result.problem());
            if (result.cause() != null) {
                settings.progress().crashed(result.path(), result.cause());
            }
        } else {
            Marks.Filtered outcome = marks.apply(rules.runningIds());
            suppressed += outcome.suppressed();
            List<Finding> findings = new ArrayList<>();
            for (Finding finding : outcome.shown()) {
                if (rules.reported().contains(finding.rule())) {
                    findings.add(configuration.withSeverity(finding));
                }
            }
            files.add(new Inspected(
                    Objects.requireNonNull(chosen.get(result.file())),
                    findings.isEmpty() ? "" : result.text(),
                    findings));
        }
        settings.progress().advanced(++done, chosen.size());
    }

    public List<Inspected> files() {
        return files;
    }

    public ActiveRules rules() {
        return rules;
    }

    public List<Path> roots() {
        return roots;
    }

    @Nullable
    Changes changes() {
        return changes;
    }

    ScanResult result(List<Finding> findings, int inBaseline, int staleEntries) {
        return new ScanResult(
                findings.isEmpty()
                        ? List.of()
                        : findings.stream().sorted(Finding.BY_POSITION).toList(),
                problems.isEmpty()
                        ? List.of()
                        : problems.stream()
                                .sorted(Comparator.comparing(Problem::path))
                                .toList(),
                done - generated,
                new ScanResult.LeftOut(
                        selection.excluded(),
                        selection.generated() + generated,
                        selection.buildOutput(),
                        suppressed,
                        inBaseline,
                        staleEntries));
    }
}

package dev.bitlint.plugin;

import static dev.bitlint.plugin.Options.words;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.finding.Severity;
import dev.bitlint.fix.FixResult;
import dev.bitlint.fix.Fixer;
import dev.bitlint.plugin.BuildLog.Level;
import dev.bitlint.report.LogLine;
import dev.bitlint.report.Printable;
import dev.bitlint.report.Summary;
import dev.bitlint.scan.BaselineUpdate;
import dev.bitlint.scan.Scan;
import dev.bitlint.scan.config.FailOn;
import dev.bitlint.scan.discovery.Folders;
import dev.bitlint.scan.settings.AtomicFile;
import dev.bitlint.scan.settings.PathText;
import dev.bitlint.scan.settings.Progress;
import dev.bitlint.scan.settings.RuleCatalog;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks, accepts or fixes the findings of one module, and tells the build's log. It runs in the JVM that scans. */
public final class ModuleRun {
    private final Request request;
    private final Layout layout;
    private final boolean mayAnalyse;
    private final BuildLog log;
    // This class path holds the jars that the user named, and none of the project's.
    private final RuleCatalog catalog = RuleCatalog.onClassPath(ModuleRun.class.getClassLoader());

    private ModuleRun(Request request, boolean mayAnalyse, BuildLog log) {
        this.mayAnalyse = mayAnalyse;
        this.request = request;
        this.layout = request.folders().layout();
        this.log = log;
    }

    /**
     * Fails on no finding and no problem, so that the caller can write reports first. The request must hold a scan.
     *
     * @param mayAnalyse if not, the run is cancelled as soon as the cache may lack a result
     */
    public static ModuleResult of(Request request, boolean mayAnalyse, BuildLog log) {
        ModuleRun run = new ModuleRun(request, mayAnalyse, log);
        if (request.goal() instanceof Request.Check check) {
            return run.check(check);
        }
        return ModuleResult.of(request.goal() instanceof Request.Fix fix ? run.fix(fix) : run.baseline());
    }

    private ModuleResult check(Request.Check goal) {
        List<Settings> scans = scans(goal.noBaseline(), goal.since());
        FailOn level = FailOn.of(goal.failOn(), scans.get(0));
        FailOn gate = goal.failOnViolation() ? level : FailOn.NEVER;
        ScanResult result = Scan.merge(scans.stream().map(Scan::run).toList());
        logFindings(result, gate::fails);
        log.info(Summary.of(result, request.unknownTypesAdvice()));
        return new ModuleResult(
                result,
                List.copyOf(catalog.descriptions()),
                gate.failures(result).size());
    }

    private ScanResult baseline() {
        List<ScanResult> results = new ArrayList<>();
        for (Settings scan : scans(false, null)) {
            BaselineUpdate update = new BaselineUpdate(scan);
            log.info(Summary.of(update.result(), request.unknownTypesAdvice()));
            log.info(Printable.of(update.write().message()));
            results.add(update.result());
        }
        return Scan.merge(results);
    }

    private ScanResult fix(Request.Fix goal) {
        List<Settings> scans = scans(goal.noBaseline(), goal.since());
        File patch = goal.patch();
        FixResult fixed;
        if (patch == null) {
            fixed = FixResult.merge(
                    scans.stream().map(scan -> Fixer.apply(scan, goal.repair())).toList());
            logFindings(fixed.remaining(), finding -> false);
        } else {
            fixed = writePatch(scans, goal.repair(), patch.toPath());
        }
        log.info(fixed.summary(patch != null, goal.repairFlag()));
        log.info(Summary.afterFixes(fixed.remaining(), request.unknownTypesAdvice()));
        return fixed.remaining();
    }

    private FixResult writePatch(List<Settings> scans, boolean repair, Path patchFile) {
        try {
            List<FixResult> results = new ArrayList<>();
            ByteArrayOutputStream patch = new ByteArrayOutputStream();
            for (Settings scan : scans) {
                results.add(Fixer.diff(scan, repair, patch));
            }
            if (patch.size() > 0) {
                AtomicFile.write(patchFile, patch.toByteArray());
                log.info("Wrote " + Printable.of(patchFile.toString()));
            } else {
                // git refuses an empty patch, and an earlier one no longer fits.
                Files.deleteIfExists(patchFile);
            }
            return FixResult.merge(results);
        } catch (IOException e) {
            throw new ScanException("cannot write the patch " + patchFile, e);
        }
    }

    private List<Settings> scans(boolean noBaseline, @Nullable String since) {
        return request.scans().stream()
                .map(sources ->
                        settings(sources).useBaseline(!noBaseline).since(since).build())
                .toList();
    }

    private Settings.Builder settings(Request.Sources sources) {
        Options options = request.options();
        List<Path> roots = paths(sources.roots());
        List<Path> globRoots = new ArrayList<>(roots);
        globRoots.add(layout.folder());
        String encoding = sources.encoding();
        File cache = request.cache();
        return Settings.in(layout.top())
                .paths(roots)
                .sourceRoots(paths(sources.visibleRoots()))
                .classPath(paths(sources.classPath()))
                .release(Settings.release(sources.release()))
                .encoding(encoding == null ? null : Settings.encoding(encoding))
                .cache(cache == null ? null : cache.toPath())
                .catalog(catalog)
                .files(new Settings.FileChoice(
                        words(options.includes()),
                        words(options.excludes()),
                        globRoots,
                        roots.stream().filter(this::isGenerated).toList(),
                        options.includeGenerated(),
                        Set.copyOf(paths(sources.foreign()))))
                .rules(new Settings.RuleChoice(
                        words(options.only()), words(options.enable()), words(options.disable())))
                .baseline(layout.settingsFile(options.baseline(), Layout.BASELINE))
                .config(layout.settingsFile(options.config(), Layout.CONFIG))
                .progress(new Progress() {
                    @Override
                    public void advanced(int done, int total) {}

                    @Override
                    public boolean isCancelled() {
                        return !mayAnalyse;
                    }

                    @Override
                    public void crashed(String path, Throwable cause) {
                        StringWriter trace = new StringWriter();
                        cause.printStackTrace(new PrintWriter(trace));
                        log.write(Level.DEBUG, "The crash in " + Printable.of(path) + ": " + trace);
                    }
                });
    }

    /** Logs every finding where an IDE can link it, those that fail the build as errors. */
    private void logFindings(ScanResult result, Predicate<Finding> fails) {
        for (Finding finding : result.findings()) {
            Level passing = finding.severity() == Severity.NOTE ? Level.INFO : Level.WARN;
            log.write(fails.test(finding) ? Level.ERROR : passing, LogLine.of(finding, layout.top()));
        }
    }

    private boolean isGenerated(Path root) {
        return root.startsWith(layout.output()) || Folders.isGeneratedRoot(PathText.relative(layout.folder(), root));
    }

    private static List<Path> paths(List<File> files) {
        return files.stream().map(File::toPath).toList();
    }
}

package dev.bitlint.plugin;

import static dev.bitlint.plugin.Options.words;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Problem;
import dev.bitlint.finding.RuleDescription;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.finding.Severity;
import dev.bitlint.fix.FixResult;
import dev.bitlint.fix.Fixer;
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
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Checks, accepts or fixes the findings of one module, and tells the build's log.
 *
 * @param unknownTypesAdvice how this build tool's user makes unknown types known
 */
public record ModuleRun(Layout layout, BuildLog log, String unknownTypesAdvice) {
    /** A result, the rules that it may name, and how many of its findings fail the build. */
    public record Checked(ScanResult result, List<RuleDescription> rules, int violations) {}

    /** A scan of all that is in the roots, except for the foreign files. */
    public Settings.Builder scan(Options options, List<Path> roots, Set<Path> foreign) {
        List<Path> globRoots = new ArrayList<>(roots);
        globRoots.add(layout.folder());
        return Settings.in(layout.top())
                .paths(roots)
                // The plugin's class path holds the jars that the user named, and none of the project's.
                .catalog(RuleCatalog.onClassPath(ModuleRun.class.getClassLoader()))
                .files(new Settings.FileChoice(
                        words(options.includes()),
                        words(options.excludes()),
                        globRoots,
                        roots.stream().filter(this::isGenerated).toList(),
                        options.includeGenerated(),
                        foreign))
                .rules(new Settings.RuleChoice(
                        words(options.only()), words(options.enable()), words(options.disable())))
                .baseline(layout.settingsFile(options.baseline(), Layout.BASELINE))
                .config(layout.settingsFile(options.config(), Layout.CONFIG))
                .progress(new Progress() {
                    @Override
                    public void advanced(int done, int total) {}

                    @Override
                    public void crashed(String path, Throwable cause) {
                        log.debug().accept("The crash in " + Printable.of(path), cause);
                    }
                });
    }

    /** Fails on nothing, so that the caller can write reports first. There must be a scan. */
    public Checked check(List<Settings> scans, @Nullable String failOn, boolean failOnViolation) {
        FailOn level = FailOn.of(failOn, scans.get(0));
        FailOn gate = failOnViolation ? level : FailOn.NEVER;
        ScanResult result = Scan.merge(scans.stream().map(Scan::run).toList());
        logFindings(result, gate::fails);
        log.info().accept(Summary.of(result, unknownTypesAdvice));
        return new Checked(
                result,
                scans.get(0).catalog().descriptions(),
                gate.failures(result).size());
    }

    public void baseline(Settings scan) throws BuildFailure {
        BaselineUpdate update = new BaselineUpdate(scan);
        log.info().accept(Summary.of(update.result(), unknownTypesAdvice));
        log.info().accept(Printable.of(update.write().message()));
        requireNoProblem(update.result());
    }

    /**
     * Findings that are left fail nothing.
     *
     * @param patchFile if not null, gets the fixes in place of the sources
     * @param repairFlag how this build tool's user asks for repairs
     */
    public void fix(List<Settings> scans, boolean repair, @Nullable Path patchFile, String repairFlag)
            throws BuildFailure {
        FixResult fixed;
        if (patchFile == null) {
            fixed = FixResult.merge(
                    scans.stream().map(scan -> Fixer.apply(scan, repair)).toList());
            logFindings(fixed.remaining(), finding -> false);
        } else {
            fixed = writePatch(scans, repair, patchFile);
        }
        log.info().accept(fixed.summary(patchFile != null, repairFlag));
        log.info().accept(Summary.afterFixes(fixed.remaining(), unknownTypesAdvice));
        requireNoProblem(fixed.remaining());
    }

    /** A file that was not analysed never passes as clean, whatever is said about violations. */
    public void requireNoProblem(ScanResult result) throws BuildFailure {
        List<Problem> problems = result.problems();
        if (!problems.isEmpty()) {
            problems.forEach(problem -> log.error().accept(LogLine.of(problem, layout.top())));
            throw new BuildFailure("bitlint could not process " + LogLine.of(problems.get(0), layout.top())
                    + (problems.size() > 1 ? " (and " + (problems.size() - 1) + " more, listed above)" : ""));
        }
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
                log.info().accept("Wrote " + Printable.of(patchFile.toString()));
            } else {
                // git refuses an empty patch, and an earlier one no longer fits.
                Files.deleteIfExists(patchFile);
            }
            return FixResult.merge(results);
        } catch (IOException e) {
            throw new ScanException("cannot write the patch " + patchFile, e);
        }
    }

    /** Logs every finding where an IDE can link it, those that fail the build as errors. */
    private void logFindings(ScanResult result, Predicate<Finding> fails) {
        for (Finding finding : result.findings()) {
            String line = LogLine.of(finding, layout.top());
            if (fails.test(finding)) {
                log.error().accept(line);
            } else if (finding.severity() == Severity.NOTE) {
                log.info().accept(line);
            } else {
                log.warn().accept(line);
            }
        }
    }

    private boolean isGenerated(Path root) {
        return root.startsWith(layout.output()) || Folders.isGeneratedRoot(PathText.relative(layout.folder(), root));
    }
}

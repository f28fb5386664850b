package dev.bitlint.maven;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Problem;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.finding.Severity;
import dev.bitlint.report.LogLine;
import dev.bitlint.report.Printable;
import dev.bitlint.scan.Engine;
import dev.bitlint.scan.Progress;
import dev.bitlint.scan.ScanException;
import dev.bitlint.scan.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The parameters and steps that all goals share. */
abstract class ScanMojo extends AbstractMojo {
    /** Does nothing if true. */
    @Parameter(property = "bitlint.skip", defaultValue = "false")
    private boolean skip;

    /** Also scans the test sources. */
    @Parameter(property = "bitlint.includeTests", defaultValue = "false")
    private boolean includeTests;

    /** Also scans generated source roots and code marked as generated. */
    @Parameter(property = "bitlint.includeGenerated", defaultValue = "false")
    private boolean includeGenerated;

    /** Globs, from a source root, the module or the top of the project. If there are any, a file must match one. */
    @Parameter(property = "bitlint.includes")
    private List<String> includes = new ArrayList<>();

    /** Globs of files and folders to leave out, besides those in bitlint.toml. */
    @Parameter(property = "bitlint.excludes")
    private List<String> excludes = new ArrayList<>();

    /** Runs just these rules. */
    @Parameter(property = "bitlint.only")
    private List<String> only = new ArrayList<>();

    /** Also runs these rules. */
    @Parameter(property = "bitlint.enable")
    private List<String> enable = new ArrayList<>();

    /** Does not run these rules. */
    @Parameter(property = "bitlint.disable")
    private List<String> disable = new ArrayList<>();

    /** The baseline file. By default, bitlint-baseline.json at the top of the project. */
    @Parameter(property = "bitlint.baseline")
    private @Nullable String baseline;

    /** The configuration file. By default, bitlint.toml at the top of the project, if there is one. */
    @Parameter(property = "bitlint.config")
    private @Nullable String config;

    /** The encoding of the sources. By default, the one that the compiler is given, or else UTF-8. */
    @Parameter(property = "bitlint.encoding")
    private @Nullable String encoding;

    final MavenProject project;
    final MavenSession session;
    private final Dependencies dependencies;

    ScanMojo(MavenProject project, MavenSession session, Dependencies dependencies) {
        this.project = project;
        this.session = session;
        this.dependencies = dependencies;
    }

    /** Does the goal's work. A module has no scan if it has no Java, and two if its tests are for another release. */
    abstract void run(List<Settings.Builder> scans, Path top) throws MojoFailureException;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("Skipped");
            return;
        }
        try {
            MavenModule module = new MavenModule(project, session);
            run(scans(module), module.top());
        } catch (ScanException e) {
            throw new MojoExecutionException(Printable.of(String.valueOf(e.getMessage())), e);
        }
    }

    private List<Settings.Builder> scans(MavenModule module) {
        List<Path> main = module.mainRoots();
        List<Path> tests = includeTests ? module.testRoots() : List.of();
        if (main.isEmpty() && tests.isEmpty()) {
            getLog().info("No Java sources");
            return List.of();
        }
        Engine.preload();
        CompilerSettings compiler = new CompilerSettings(project, session.getUserProperties());
        Map<OptionalInt, List<Path>> rootsByRelease = new LinkedHashMap<>();
        main.forEach(root -> rootsByRelease
                .computeIfAbsent(compiler.release(), unused -> new ArrayList<>())
                .add(root));
        tests.forEach(root -> rootsByRelease
                .computeIfAbsent(compiler.testRelease(), unused -> new ArrayList<>())
                .add(root));
        List<Path> classPath = dependencies.classPath(module, includeTests, getLog());
        return rootsByRelease.entrySet().stream()
                .map(group -> settings(module, group.getValue())
                        .release(group.getKey())
                        .encoding(Settings.encoding(encoding != null ? encoding : compiler.encoding()))
                        .classPath(classPath))
                .toList();
    }

    private Settings.Builder settings(MavenModule module, List<Path> roots) {
        List<Path> globRoots = new ArrayList<>(roots);
        globRoots.add(module.folder());
        return Settings.in(module.top())
                .paths(roots)
                .files(new Settings.FileChoice(
                        words(includes),
                        words(excludes),
                        globRoots,
                        roots.stream().filter(module::isGenerated).toList(),
                        includeGenerated))
                .rules(new Settings.RuleChoice(words(only), words(enable), words(disable)))
                .baseline(baseline == null ? null : module.resolve(baseline))
                .config(config == null ? null : module.resolve(config))
                .sourceRoots(module.visibleRoots(includeTests))
                .progress(new Progress() {
                    @Override
                    public void advanced(int done, int total) {}

                    @Override
                    public void crashed(String path, Throwable cause) {
                        getLog().debug("The crash in " + Printable.of(path), cause);
                    }
                });
    }

    /** Maven leaves the spaces of {@code a, b}, and makes an empty element null. */
    static List<String> words(List<String> values) {
        return values.stream()
                .filter(Objects::nonNull)
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Logs every finding where an IDE can link it, those that fail the build as errors. */
    final void log(ScanResult result, Predicate<Severity> fails, Path top) {
        for (Finding finding : result.findings()) {
            String line = LogLine.of(finding, top);
            if (fails.test(finding.severity())) {
                getLog().error(line);
            } else if (finding.severity() == Severity.NOTE) {
                getLog().info(line);
            } else {
                getLog().warn(line);
            }
        }
    }

    /** A file that was not analysed never passes as clean, whatever is said about violations. */
    final void requireNoProblem(ScanResult result, Path top) throws MojoFailureException {
        List<Problem> problems = result.problems();
        if (!problems.isEmpty()) {
            problems.forEach(problem -> getLog().error(LogLine.of(problem, top)));
            throw new MojoFailureException("bitlint could not process " + LogLine.of(problems.get(0), top)
                    + (problems.size() > 1 ? " (and " + (problems.size() - 1) + " more, listed above)" : ""));
        }
    }
}

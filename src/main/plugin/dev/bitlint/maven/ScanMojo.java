package dev.bitlint.maven;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Problem;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.finding.Severity;
import dev.bitlint.maven.CompilerSettings.Goal;
import dev.bitlint.report.LogLine;
import dev.bitlint.report.Printable;
import dev.bitlint.scan.engine.Engine;
import dev.bitlint.scan.settings.Progress;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The parameters and steps that all goals share. */
abstract class ScanMojo extends AbstractMojo {
    static final String UNKNOWN_TYPES_ADVICE =
            "run the goal after `compile`, so that dependencies and generated sources exist";

    /** Does nothing if true. */
    @Parameter(property = "bitlint.skip", defaultValue = "false")
    private boolean skip;

    /** Also scans the test sources. By default, only the baseline goal does. */
    @Parameter(property = "bitlint.includeTests")
    private @Nullable Boolean includeTests;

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

    /** The baseline file. By default, the nearest bitlint-baseline.json above the sources. A new one goes to the top of the project. */
    @Parameter(property = "bitlint.baseline")
    private @Nullable String baseline;

    /** The configuration file. By default, the nearest bitlint.toml above the sources, if there is one. */
    @Parameter(property = "bitlint.config")
    private @Nullable String config;

    /** The encoding of the sources. By default, the one that the compiler is given, or else that of bitlint.toml, or UTF-8. */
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

    /** Does the goal's work. A module has no scan if it has no Java, and else one for each release. */
    abstract void run(List<Settings.Builder> scans, Path top) throws MojoFailureException;

    boolean includesTestsByDefault() {
        return false;
    }

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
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
        boolean tests = includeTests == null ? includesTestsByDefault() : includeTests;
        CompilerSettings compiler = new CompilerSettings(project, session.getUserProperties());
        List<Compilation> compilations = new ArrayList<>(compiler.compilations(Goal.MAIN, module.mainRoots()));
        if (tests) {
            compilations.addAll(compiler.compilations(Goal.TESTS, module.testRoots()));
        }
        SourcePlan plan = SourcePlan.of(compilations);
        int uncompiled = plan.uncompiled().size();
        if (uncompiled > 0) {
            getLog().info("Not scanning " + uncompiled + (uncompiled == 1 ? " file" : " files")
                    + " that the compiler leaves out");
        }
        if (plan.parts().isEmpty()) {
            getLog().info("No Java sources");
            return List.of();
        }
        Engine.preload();
        List<Path> classPath = dependencies.classPath(module, tests, getLog());
        // The classes of a multi-release root come first for its own scan, and last for the others.
        List<Path> visible = Stream.concat(
                        module.visibleRoots(tests).stream(),
                        plan.parts().stream().flatMap(part -> part.roots().stream()))
                .toList();
        return plan.parts().stream()
                .map(part -> settings(module, part)
                        .sourceRoots(Stream.concat(part.roots().stream(), visible.stream())
                                .distinct()
                                .toList())
                        .release(part.release())
                        .encoding(Optional.ofNullable(encoding)
                                .or(compiler::encoding)
                                .map(Settings::encoding)
                                .orElse(null))
                        .classPath(classPath))
                .toList();
    }

    private Settings.Builder settings(MavenModule module, SourcePlan.Part part) {
        List<Path> roots = part.roots();
        List<Path> globRoots = new ArrayList<>(roots);
        globRoots.add(module.folder());
        return Settings.in(module.top())
                .paths(roots)
                .files(new Settings.FileChoice(
                        words(includes),
                        words(excludes),
                        globRoots,
                        roots.stream().filter(module::isGenerated).toList(),
                        includeGenerated,
                        part.foreign()))
                .rules(new Settings.RuleChoice(words(only), words(enable), words(disable)))
                .baseline(module.settingsFile(baseline, "bitlint-baseline.json"))
                .config(module.settingsFile(config, "bitlint.toml"))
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
    final void log(ScanResult result, Predicate<Finding> fails, Path top) {
        for (Finding finding : result.findings()) {
            String line = LogLine.of(finding, top);
            if (fails.test(finding)) {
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

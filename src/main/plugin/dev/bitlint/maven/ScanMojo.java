package dev.bitlint.maven;

import dev.bitlint.maven.CompilerSettings.Goal;
import dev.bitlint.plugin.BuildFailure;
import dev.bitlint.plugin.BuildLog;
import dev.bitlint.plugin.ModuleRun;
import dev.bitlint.plugin.Options;
import dev.bitlint.report.Printable;
import dev.bitlint.scan.engine.Engine;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The parameters and steps that all goals share. */
abstract class ScanMojo extends AbstractMojo {
    private static final String UNKNOWN_TYPES_ADVICE =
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
    abstract void run(List<Settings.Builder> scans, ModuleRun run) throws BuildFailure;

    final boolean isSkipped() {
        return skip;
    }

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
            Log log = getLog();
            ModuleRun run = new ModuleRun(
                    module.layout(), new BuildLog(log::info, log::warn, log::error, log::debug), UNKNOWN_TYPES_ADVICE);
            run(scans(module, run), run);
        } catch (BuildFailure e) {
            throw new MojoFailureException(e.getMessage(), e);
        } catch (ScanException e) {
            throw new MojoExecutionException(Printable.of(String.valueOf(e.getMessage())), e);
        }
    }

    private List<Settings.Builder> scans(MavenModule module, ModuleRun run) {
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
        Options options = new Options(includeGenerated, includes, excludes, only, enable, disable, baseline, config);
        return plan.parts().stream()
                .map(part -> run.scan(options, part.roots(), part.foreign())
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
}

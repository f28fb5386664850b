package dev.bitlint.maven;

import dev.bitlint.maven.CompilerSettings.Goal;
import dev.bitlint.plugin.BuildFailure;
import dev.bitlint.plugin.BuildLog;
import dev.bitlint.plugin.Layout;
import dev.bitlint.plugin.ModuleResult;
import dev.bitlint.plugin.Options;
import dev.bitlint.plugin.Request;
import dev.bitlint.plugin.child.CacheProbe;
import dev.bitlint.report.Printable;
import dev.bitlint.scan.settings.ScanException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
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

    /** Neither reads nor writes the results that target/bitlint-cache keeps for the next build. */
    @Parameter(property = "bitlint.noCache", defaultValue = "false")
    private boolean noCache;

    /** The heap of the JVM that scans, as for -Xmx. By default, as large as Maven's own. */
    @Parameter(property = "bitlint.maxHeapSize")
    private @Nullable String maxHeapSize;

    @Parameter(defaultValue = "${plugin.artifacts}", readonly = true)
    private List<Artifact> pluginArtifacts = new ArrayList<>();

    final MavenProject project;
    final MavenSession session;
    private final Dependencies dependencies;

    ScanMojo(MavenProject project, MavenSession session, Dependencies dependencies) {
        this.project = project;
        this.session = session;
        this.dependencies = dependencies;
    }

    /** Does the goal's work. */
    abstract void run(Layout layout) throws BuildFailure;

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
            run(new MavenModule(project, session).layout());
        } catch (BuildFailure e) {
            throw new MojoFailureException(e.getMessage(), e);
        } catch (ScanException e) {
            throw new MojoExecutionException(Printable.of(String.valueOf(e.getMessage())), e);
        }
    }

    /** Empty if the module has no Java. */
    final Optional<ModuleResult> scan(Request.Goal goal, Layout layout) {
        List<Request.Sources> scans = sources(new MavenModule(project, session));
        if (scans.isEmpty()) {
            getLog().info("No Java sources");
            return Optional.empty();
        }
        Options options = new Options(includeGenerated, includes, excludes, only, enable, disable, baseline, config);
        String heap = maxHeapSize == null ? (Runtime.getRuntime().maxMemory() >> 20) + "m" : maxHeapSize;
        File cache = noCache ? null : layout.output().resolve("bitlint-cache").toFile();
        Request request = new Request(goal, Request.Folders.of(layout), scans, options, cache, UNKNOWN_TYPES_ADVICE);
        ChildJvms jvms = new ChildJvms(session);
        boolean mayBeCached =
                cache != null && cache.exists() && goal instanceof Request.Check check && check.since() == null;
        Optional<ModuleResult> kept =
                mayBeCached ? CacheProbe.run(jvms.standIn(pluginArtifacts), request, this::log) : Optional.empty();
        return kept.or(() -> Optional.of(jvms.get(pluginArtifacts, heap).run(request, this::log)));
    }

    final void log(BuildLog.Level level, String line) {
        switch (level) {
            case DEBUG -> getLog().debug(line);
            case INFO -> getLog().info(line);
            case WARN -> getLog().warn(line);
            case ERROR -> getLog().error(line);
        }
    }

    private List<Request.Sources> sources(MavenModule module) {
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
            return List.of();
        }
        List<Path> classPath = dependencies.classPath(module, tests, getLog());
        // The classes of a multi-release root come first for its own scan, and last for the others.
        List<Path> visible = Stream.concat(
                        module.visibleRoots(tests).stream(),
                        plan.parts().stream().flatMap(part -> part.roots().stream()))
                .toList();
        return plan.parts().stream()
                .map(part -> new Request.Sources(
                        files(part.roots()),
                        files(part.foreign()),
                        files(Stream.concat(part.roots().stream(), visible.stream())
                                .toList()),
                        files(classPath),
                        part.release().isPresent()
                                ? Integer.toString(part.release().getAsInt())
                                : "",
                        Optional.ofNullable(encoding).or(compiler::encoding).orElse(null)))
                .toList();
    }

    private static List<File> files(Collection<Path> paths) {
        return paths.stream().distinct().map(Path::toFile).toList();
    }
}

package dev.bitlint.maven;

import dev.bitlint.plugin.BuildFailure;
import dev.bitlint.plugin.Layout;
import dev.bitlint.plugin.ModuleResult;
import dev.bitlint.plugin.Options;
import dev.bitlint.plugin.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Reports the bit-manipulation mistakes in a module, and fails the build on errors and warnings. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class CheckMojo extends ScanMojo {
    /** If false, findings are only logged. A file that cannot be analysed fails the build even so. */
    @Parameter(property = "bitlint.failOnViolation", defaultValue = "true")
    private boolean failOnViolation;

    /** The quietest severity that fails the build: error, warning, note or never. By default, what bitlint.toml says, or else warning. */
    @Parameter(property = "bitlint.failOn")
    private @Nullable String failOn;

    /** Also reports the findings that the baseline accepts. */
    @Parameter(property = "bitlint.noBaseline", defaultValue = "false")
    private boolean noBaseline;

    /** A git ref. Only findings on lines changed since the merge base with it are reported. */
    @Parameter(property = "bitlint.since")
    private @Nullable String since;

    /** The reports to write to target/bitlint: any of text, json, sarif, github, gitlab, checkstyle and html. */
    @Parameter(property = "bitlint.formats", defaultValue = "sarif,html")
    private List<String> formats = new ArrayList<>();

    private final BuildCache buildCache;

    @Inject
    CheckMojo(MavenProject project, MavenSession session, Dependencies dependencies, BuildCache buildCache) {
        super(project, session, dependencies);
        this.buildCache = buildCache;
    }

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        // Also when skipped: the cache would take that for a check that passed.
        buildCache.keepFromSkippingChecks(session, getLog());
        super.execute();
    }

    @Override
    void run(Layout layout) throws BuildFailure {
        Reports reports = new Reports(session, Options.formats(formats), layout.top(), getLog());
        Optional<ModuleResult> result = scan(new Request.Check(noBaseline, since, failOn, failOnViolation), layout);
        if (result.isPresent()) {
            reports.add(project, result.get());
            result.get().requireNoProblem(layout.top(), this::log);
            reports.failOn(result.get().violations());
        }
    }
}

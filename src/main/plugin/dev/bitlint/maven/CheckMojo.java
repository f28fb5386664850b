package dev.bitlint.maven;

import dev.bitlint.finding.ScanResult;
import dev.bitlint.report.Format;
import dev.bitlint.report.Summary;
import dev.bitlint.scan.Scan;
import dev.bitlint.scan.config.FailOn;
import dev.bitlint.scan.settings.Settings;
import dev.bitlint.scan.settings.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
    void run(List<Settings.Builder> scans, Path top) throws MojoFailureException {
        List<Format> wanted = words(formats).stream()
                .map(name -> Spelling.constant("format", name, Format.values()))
                .toList();
        Reports reports = new Reports(session, wanted, top);
        if (scans.isEmpty()) {
            reports.writeWholeBuild(project);
            return;
        }
        List<Settings> settings =
                scans.stream().map(scan -> scan.since(since).build()).toList();
        FailOn level = FailOn.of(failOn, settings.get(0));
        FailOn gate = failOnViolation ? level : FailOn.NEVER;
        ScanResult result = Scan.merge(settings.stream().map(Scan::run).toList());
        log(result, gate::fails, top);
        getLog().info(Summary.of(result, UNKNOWN_TYPES_ADVICE));
        reports.add(project, result);
        requireNoProblem(result, top);
        int failures = gate.failures(result).size();
        if (failures > 0) {
            throw new MojoFailureException(
                    "bitlint found " + failures + (failures == 1 ? " violation" : " violations")
                            + ", listed above. Fix or suppress each, or accept them with `mvn dev.bitlint:bitlint-maven-plugin:baseline`.");
        }
    }
}

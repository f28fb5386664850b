package dev.bitlint.maven;

import dev.bitlint.plugin.BuildFailure;
import dev.bitlint.plugin.ModuleResult;
import dev.bitlint.plugin.ReportFolder;
import dev.bitlint.report.Format;
import dev.bitlint.report.Summary;
import dev.bitlint.scan.settings.ScanException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;

/**
 * Writes each module's reports to its target/bitlint, and those of the whole build to that of the project where Maven was
 * started. A build of several modules gets its total, and fails on violations, when it ends.
 */
record Reports(MavenSession session, List<Format> formats, Path top, Log log) {
    private static final String BASELINE_COMMAND = "mvn dev.bitlint:bitlint-maven-plugin:baseline";
    private static final String LISTENING = Reports.class.getName() + ".listening";

    static Path folderOf(MavenProject project) {
        return Path.of(project.getBuild().getDirectory(), "bitlint");
    }

    void add(MavenProject project, ModuleResult result) {
        new BuildResults(session).put(project, result);
        if (!project.equals(MavenModule.start(session))) {
            reportsOf(project).write(result, top, project.getGroupId() + ":" + project.getArtifactId());
        }
        if (hasSeveralModules() && session.getRepositorySession().getData().set(LISTENING, null, true)) {
            SessionEnd.run(session, this::conclude);
        }
        // Later steps of the build may read the reports, so they do not wait for its end.
        writeWholeBuild();
        if (!hasSeveralModules() && !result.scan().findings().isEmpty()) {
            log.info(reportsOf(MavenModule.start(session)).message());
        }
    }

    /** Lets the other modules have their turn first, unless this one would be published meanwhile. */
    void failOn(int violations) throws BuildFailure {
        if (violations == 0) {
            return;
        }
        if (!hasSeveralModules()
                || session.getGoals().stream().anyMatch(goal -> goal.matches(".*(deploy|publish).*"))) {
            throw BuildFailure.violations(violations, BASELINE_COMMAND);
        }
        new BuildResults(session).violations().addAndGet(violations);
        log.error("The build will fail when the other modules have been checked");
    }

    private boolean hasSeveralModules() {
        return session.getProjects().size() > 1;
    }

    private void writeWholeBuild() {
        // Parallel modules have sessions of their own, and may have class loaders of their own, but share the request.
        synchronized (session.getRequest()) {
            new BuildResults(session)
                    .merged()
                    .ifPresent(all -> reportsOf(MavenModule.start(session)).write(all, top, null));
        }
    }

    private void conclude() {
        BuildResults results = new BuildResults(session);
        int violations = results.violations().get();
        if (violations > 0) {
            session.getResult()
                    .addException(new MojoFailureException(BuildFailure.violations(violations, BASELINE_COMMAND)
                            .getMessage()));
        }
        try {
            // An aggregator that is not its modules' parent comes after them, and its `clean` has deleted the reports.
            writeWholeBuild();
            results.merged().ifPresent(all -> log.info("bitlint, in all modules: " + Summary.of(all.scan())));
            log.info(reportsOf(MavenModule.start(session)).message());
        } catch (ScanException e) {
            session.getResult().addException(e);
        }
    }

    private ReportFolder reportsOf(MavenProject project) {
        return new ReportFolder(folderOf(project), formats);
    }
}

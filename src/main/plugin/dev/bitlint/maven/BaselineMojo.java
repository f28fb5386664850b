package dev.bitlint.maven;

import dev.bitlint.report.Printable;
import dev.bitlint.report.Summary;
import dev.bitlint.scan.BaselineUpdate;
import dev.bitlint.scan.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.MavenProject;

/** Accepts today's findings, so that later checks report only new ones. All modules share one file. */
@Mojo(name = "baseline", threadSafe = true)
public final class BaselineMojo extends ScanMojo {
    @Inject
    BaselineMojo(MavenProject project, MavenSession session, Dependencies dependencies) {
        super(project, session, dependencies);
    }

    /** The command line scans tests, and shares the baseline. */
    @Override
    boolean includesTestsByDefault() {
        return true;
    }

    @Override
    void run(List<Settings.Builder> scans, Path top) throws MojoFailureException {
        for (Settings.Builder scan : scans) {
            BaselineUpdate update = new BaselineUpdate(scan.build());
            getLog().info(Summary.of(update.result(), UNKNOWN_TYPES_ADVICE));
            getLog().info(Printable.of(update.write().message()));
            requireNoProblem(update.result(), top);
        }
    }
}
